package org.ibid.spark;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.ibid.formats.Entry;
import org.ibid.formats.Identifier;
import org.ibid.formats.SourceRecord;
import org.ibid.formats.openalex.OpenAlexWorks;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * What a cut needs to know of one line of a snapshot.
 *
 * @param id the number of its OpenAlex id
 * @param topics the ids and names of its topics and of all above them, as {@link #topicKey} spells them
 */
record SnapshotWork(long id, List<Identifier> identifiers, int year, long[] references, Set<String> topics) {
    private static final JsonMapper JSON = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    /** Authors and abstracts are most of a line, and are skipped without being decoded. */
    private static final Set<String> WANTED = Set.of(
            "id",
            "ids",
            "doi",
            "publication_year",
            "publication_date",
            "referenced_works",
            "primary_topic",
            "topics",
            "concepts");

    /** The work on a line, unless it is another kind of record, such as an author. */
    static Optional<SnapshotWork> parse(String line) {
        ObjectNode fields = wantedFields(line);
        SourceRecord work = OpenAlexWorks.parse(fields);
        long[] references = work.references().stream()
                .flatMap(cited -> number(cited).stream())
                .mapToLong(Long::longValue)
                .toArray();
        return number(work.entry())
                .map(id -> new SnapshotWork(
                        id,
                        List.copyOf(work.entry().identifiers()),
                        work.entry().year(),
                        references,
                        topics(fields)));
    }

    /** A topic's name, id or link, in one spelling. */
    static String topicKey(String topic) {
        String key = topic.strip().toLowerCase(Locale.ROOT);
        String host = "openalex.org/";
        return key.contains(host) ? key.substring(key.indexOf(host) + host.length()) : key;
    }

    private static ObjectNode wantedFields(String line) {
        ObjectNode fields = JSON.createObjectNode();
        try (JsonParser json = JSON.createParser(line)) {
            if (json.nextToken() != JsonToken.START_OBJECT) {
                throw new StreamReadException(json, "not an object");
            }
            for (String name = json.nextName(); name != null; name = json.nextName()) {
                json.nextToken();
                if (WANTED.contains(name)) {
                    fields.set(name, JSON.readTree(json));
                } else {
                    json.skipChildren();
                }
            }
        }
        return fields;
    }

    private static Optional<Long> number(Entry entry) {
        return entry.identifiers().stream()
                .filter(id -> id.scheme() == Identifier.Scheme.OPENALEX)
                .findFirst()
                .map(id -> Long.parseLong(id.value().substring(1)));
    }

    private static Set<String> topics(JsonNode work) {
        List<JsonNode> topics = new ArrayList<>(List.of(work.path("primary_topic")));
        work.path("topics").forEach(topics::add);
        // OpenAlex lists every concept above an assigned one too, with a score of zero where it does not fit.
        work.path("concepts")
                .valueStream()
                .filter(concept -> concept.path("score").asDouble(1) > 0)
                .forEach(topics::add);
        Set<String> keys = new HashSet<>();
        for (JsonNode topic : topics) {
            for (JsonNode level : List.of(topic, topic.path("subfield"), topic.path("field"), topic.path("domain"))) {
                level.path("id").stringValueOpt().map(SnapshotWork::topicKey).ifPresent(keys::add);
                level.path("display_name")
                        .stringValueOpt()
                        .map(SnapshotWork::topicKey)
                        .ifPresent(keys::add);
            }
        }
        return keys;
    }
}

package org.ibid.formats.openalex;

import java.io.IOException;
import java.util.Set;
import java.util.regex.Pattern;
import org.ibid.formats.Document;
import org.ibid.formats.Format;
import org.ibid.formats.FormatException;
import org.ibid.formats.Limits;
import org.ibid.formats.RecordSink;
import org.ibid.formats.fields.Coverage;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Streams OpenAlex works from API pages, arrays and JSON Lines, or from any sequence of those. */
public final class OpenAlexFormat implements Format {
    private static final Pattern SIGN =
            Pattern.compile("openalex\\.org\\\\?/W\\d|\"db_response_time_ms\"|\"(?:authorships|referenced_works)\"");

    @Override
    public String name() {
        return "OpenAlex";
    }

    @Override
    public boolean recognises(Document document) {
        String opening = document.opening();
        return (opening.startsWith("{") || opening.startsWith("["))
                && SIGN.matcher(opening).find();
    }

    @Override
    public void read(Document document, RecordSink sink) throws IOException {
        try (JsonParser json = Json.FACTORY.createParser(ObjectReadContext.empty(), document.boundedBytes())) {
            var coverage = new Coverage(document, sink);
            var reading = new Reading(document, json, coverage);
            while (json.nextToken() != null) {
                reading.value();
            }
            coverage.finish();
        } catch (JacksonException e) {
            if (e.getCause() instanceof IOException cause) {
                throw cause;
            }
            long line = e.getLocation() == null ? 0 : Math.max(e.getLocation().getLineNr(), 0);
            throw new FormatException(
                    line, "damaged JSON: " + e.getOriginalMessage().split(": enable| \\(start marker", 2)[0]);
        }
    }

    /** One pass over a document. */
    private static final class Reading {
        /** Most of a work's bytes lie in fields that are skipped without being decoded. */
        private static final Set<String> WANTED = Set.of(
                "id",
                "ids",
                "doi",
                "title",
                "display_name",
                "publication_year",
                "publication_date",
                "primary_location",
                "host_venue",
                "locations",
                "biblio",
                "authorships",
                "referenced_works",
                "abstract_inverted_index");

        private final Document document;
        private final JsonParser json;
        private final Coverage coverage;
        private int values;

        Reading(Document document, JsonParser json, Coverage coverage) {
            this.document = document;
            this.json = json;
            this.coverage = coverage;
        }

        void value() throws FormatException {
            if (json.currentToken() == JsonToken.START_ARRAY) {
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    value();
                }
            } else if (json.currentToken() == JsonToken.START_OBJECT) {
                workOrPage();
            }
        }

        private void workOrPage() throws FormatException {
            long line = json.currentTokenLocation().getLineNr();
            ObjectNode work = JsonNodeFactory.instance.objectNode();
            boolean page = false;
            values = 0;
            for (String name = json.nextName(); name != null; name = json.nextName()) {
                json.nextToken();
                if (name.equals("results")) {
                    page = true;
                    value();
                } else if (WANTED.contains(name)) {
                    work.set(name, tree());
                } else {
                    json.skipChildren();
                }
            }
            document.endRecord();
            if (!page) {
                coverage.deliver(OpenAlexWorks.parse(work), line);
            }
        }

        /** Jackson can limit the tokens in a document, but not those in each of its works. */
        private JsonNode tree() throws FormatException {
            Limits.check(++values, Limits.RECORD_PARTS, "values in one record", 0);
            JsonNodeFactory nodes = JsonNodeFactory.instance;
            if (json.currentToken() == JsonToken.START_ARRAY) {
                var array = nodes.arrayNode();
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    array.add(tree());
                }
                return array;
            }
            if (json.currentToken() == JsonToken.START_OBJECT) {
                ObjectNode object = nodes.objectNode();
                for (String name = json.nextName(); name != null; name = json.nextName()) {
                    json.nextToken();
                    object.set(name, tree());
                }
                return object;
            }
            return json.currentToken() == JsonToken.VALUE_NULL ? nodes.nullNode() : nodes.stringNode(json.getString());
        }
    }

    /** Loads Jackson on first use. */
    private static final class Json {
        static final JsonFactory FACTORY = JsonFactory.builder()
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(Limits.NESTING)
                        .build())
                // Every word of every abstract is a name, and they would fill the table of known names.
                .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
                .build();
    }
}

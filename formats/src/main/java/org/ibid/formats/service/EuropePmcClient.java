package org.ibid.formats.service;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.ibid.formats.Document;
import org.ibid.formats.Entry;
import org.ibid.formats.FormatException;
import org.ibid.formats.Identifier;
import org.ibid.formats.Identifier.Scheme;
import org.ibid.formats.Markup;
import org.ibid.formats.Records;
import org.ibid.formats.SourceRecord;
import org.ibid.formats.Years;
import org.ibid.formats.jats.JatsFormat;
import tools.jackson.databind.JsonNode;

/** The requests that Ibid makes of Europe PMC's open-access articles. */
public final class EuropePmcClient implements AutoCloseable {
    private static final int PAGE_SIZE = 100;

    /** The interval keeps below both of the service's limits: 10 requests a second and 500 a minute. */
    private static final Http.Manners MANNERS = new Http.Manners(
            Duration.ofMillis(125),
            Duration.ofSeconds(60),
            new int[] {1, 2, 4, 8},
            response -> response.statusCode() >= 500 || response.statusCode() == 429);

    private final Service service;

    public EuropePmcClient(URI base, AnswerCache cache) {
        service = new Service(
                "Europe PMC", base, "", MANNERS, cache, response -> "answered with status " + response.statusCode());
    }

    /** The query that finds the article with an identifier, if Europe PMC keeps that kind. */
    public static Optional<String> query(Identifier identifier) {
        return switch (identifier.scheme()) {
            case DOI -> Optional.of("DOI:\"" + identifier.value().replace("\"", "\\\"") + "\"");
            case PMID -> Optional.of("EXT_ID:" + identifier.value() + " AND SRC:MED");
            case PMCID -> Optional.of("PMCID:" + identifier.value());
            default -> Optional.empty();
        };
    }

    /** The open-access articles that match a query in Europe PMC's syntax, the best first. */
    public Page<Entry> search(String query, String cursor) throws IOException {
        String path = "search?query=" + Service.encode("(" + query + ") AND OPEN_ACCESS:y") + "&format=json&pageSize="
                + PAGE_SIZE + "&cursorMark=" + Service.encode(cursor);
        return service.get(path, answer -> {
            JsonNode json = service.json(answer, "/hitCount", "/resultList");
            List<Entry> hits = json.at("/resultList/result")
                    .valueStream()
                    .map(EuropePmcClient::hit)
                    .toList();
            String next = json.path("nextCursorMark").stringValue("");
            return new Page<>(hits, json.path("hitCount").asLong(0), hits.isEmpty() || next.equals(cursor) ? "" : next);
        });
    }

    /**
     * An article with its text, or empty if the text is not open.
     *
     * @throws FormatException if what came is no readable article
     */
    public Optional<SourceRecord> fullText(Identifier pmcid) throws IOException {
        return service.find(pmcid.value() + "/fullTextXML", answer -> {
            var article = new Records();
            new JatsFormat().read(Document.open(pmcid.value(), new ByteArrayInputStream(answer)), article);
            return article.records().stream()
                    .findFirst()
                    .orElseThrow(() -> new FormatException("Europe PMC sent something that is no article"));
        });
    }

    private static Entry hit(JsonNode hit) {
        return Entry.builder()
                .identifier(Scheme.PMCID, hit.path("pmcid").asString(""))
                .title(Markup.plain(hit.path("title").asString("")))
                .year(Years.parse(hit.path("pubYear").asString("")))
                .build();
    }

    @Override
    public void close() {
        service.close();
    }
}

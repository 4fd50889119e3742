package org.ibid.formats.service;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.ibid.formats.Identifier;
import org.ibid.formats.Identifier.Scheme;
import org.ibid.formats.SourceRecord;
import org.ibid.formats.openalex.OpenAlexWorks;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The requests that Ibid makes of OpenAlex's works. */
public final class OpenAlexClient implements AutoCloseable {
    private static final int PAGE_SIZE = 100;

    /** What the values of a filter may take of the 4,094 bytes of an address. */
    private static final int FILTER_BYTES = 3_000;

    private static final int TOO_MANY_REQUESTS = 429;
    private static final int LONGEST_MESSAGE = 300;
    private static final String FIELDS = "select=id,doi,ids,title,display_name,publication_year,authorships,"
            + "primary_location,locations,biblio,abstract_inverted_index,referenced_works";
    private static final Http.Manners MANNERS = new Http.Manners(
            Duration.ofMillis(20),
            Duration.ofSeconds(30),
            new int[] {1, 2, 4, 8},
            response -> response.statusCode() >= 500
                    || (response.statusCode() == TOO_MANY_REQUESTS && !isBudgetSpent(response)));

    private final Service service;

    /** A client that sends the key, unless it is empty, in a header. */
    public OpenAlexClient(URI base, String key, AnswerCache cache) {
        service = new Service("OpenAlex", base, key, MANNERS, cache, OpenAlexClient::refusal);
    }

    /** Whether {@link #work} can look this identifier up. */
    public static boolean knows(Identifier identifier) {
        return List.of(Scheme.OPENALEX, Scheme.DOI, Scheme.PMID).contains(identifier.scheme());
    }

    /** Groups the identifiers of one scheme for a filter, leaving out those that hold its separators. */
    public static List<List<Identifier>> batches(List<Identifier> identifiers) {
        List<List<Identifier>> batches = new ArrayList<>();
        int bytes = 0;
        for (Identifier identifier : identifiers) {
            int size = Service.encode("|" + identifier.value()).length();
            if (identifier.value().matches("[^,|+]+")) {
                if (batches.isEmpty() || batches.getLast().size() == PAGE_SIZE || bytes + size > FILTER_BYTES) {
                    batches.add(new ArrayList<>());
                    bytes = 0;
                }
                batches.getLast().add(identifier);
                bytes += size;
            }
        }
        return batches;
    }

    /** One work. For an id that was merged into another, it is the survivor or, if OpenAlex has forgotten, nothing. */
    public Optional<SourceRecord> work(Identifier identifier) throws IOException {
        String prefix = identifier.scheme() == Scheme.OPENALEX ? "" : name(identifier.scheme()) + ":";
        return service.find(
                "works/" + prefix + Service.encode(identifier.value()).replace("%2F", "/") + "?" + FIELDS,
                answer -> parse(service.json(answer)));
    }

    /** Those works of a batch that a filter finds. */
    public List<SourceRecord> works(List<Identifier> batch) throws IOException {
        return page(filter(name(batch.getFirst().scheme()), batch), Page.FIRST).items();
    }

    /** The works that cite any of a batch, the most cited first. */
    public Page<SourceRecord> citers(List<Identifier> batch, String cursor) throws IOException {
        return page(filter("cites", batch) + "&sort=cited_by_count:desc", cursor);
    }

    /** The works that match a query, the best first. */
    public Page<SourceRecord> search(String query, String cursor) throws IOException {
        return page("search=" + Service.encode(query), cursor);
    }

    private Page<SourceRecord> page(String question, String cursor) throws IOException {
        String path =
                "works?" + question + "&per_page=" + PAGE_SIZE + "&cursor=" + Service.encode(cursor) + "&" + FIELDS;
        return service.get(path, answer -> {
            JsonNode json = service.json(answer, "/meta/count", "/results");
            List<SourceRecord> works = new ArrayList<>();
            for (JsonNode work : json.path("results")) {
                works.add(parse(work));
            }
            String next = json.at("/meta/next_cursor").stringValue("");
            return new Page<>(
                    works, json.at("/meta/count").asLong(0), works.isEmpty() || next.equals(cursor) ? "" : next);
        });
    }

    /** Every work that this client returns has its OpenAlex id. */
    private static SourceRecord parse(JsonNode json) throws IOException {
        SourceRecord work = OpenAlexWorks.parse(json);
        if (work.entry().identifiers().stream().noneMatch(id -> id.scheme() == Scheme.OPENALEX)) {
            throw new IOException("OpenAlex sent a work without an id");
        }
        return work;
    }

    private static String filter(String name, List<Identifier> values) {
        return "filter=" + name + ":"
                + Service.encode(values.stream().map(Identifier::value).collect(Collectors.joining("|")));
    }

    private static String name(Scheme scheme) {
        return scheme.name().toLowerCase(Locale.ROOT);
    }

    private static boolean isBudgetSpent(HttpResponse<byte[]> response) {
        return response.headers().firstValue("X-RateLimit-Remaining").orElse("").matches("0(\\.0*)?|-.+");
    }

    private static String refusal(HttpResponse<byte[]> response) {
        int status = response.statusCode();
        if (status == TOO_MANY_REQUESTS && isBudgetSpent(response)) {
            return "says that today's allowance is spent. It is renewed at midnight UTC, and is larger with a free key";
        }
        return "answered with status " + status + message(response)
                + (status == 401 || status == 403 ? "; check the key" : "");
    }

    private static String message(HttpResponse<byte[]> response) {
        try {
            String message = JsonMapper.shared()
                    .readTree(response.body())
                    .path("message")
                    .asString("");
            return message.isEmpty() || message.length() > LONGEST_MESSAGE ? "" : " (" + message + ")";
        } catch (JacksonException _) {
            return "";
        }
    }

    @Override
    public void close() {
        service.close();
    }
}

package org.ibid.app.cli;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.ibid.app.cli.LoopbackService.Answer;
import org.ibid.app.cli.LoopbackService.Request;

/** OpenAlex's works as its documentation describes them: filters, cursors, limits and merged ids. */
final class FakeOpenAlex implements Function<Request, Answer> {
    private static final String ID = "https://openalex.org/W";

    private record Work(int number, String doi, List<Integer> references) {}

    private final Map<Integer, Work> works = new TreeMap<>();
    private final Map<String, Integer> survivors = new HashMap<>();

    /** Adds the work W{@code number}, titled "Study {@code number}", with the DOI 10.1000/{@code number}. */
    FakeOpenAlex work(int number, int... references) {
        return work(number, "10.1000/" + number, references);
    }

    FakeOpenAlex work(int number, String doi, int... references) {
        works.put(number, new Work(number, doi, IntStream.of(references).boxed().toList()));
        return this;
    }

    FakeOpenAlex merged(int number, int survivor) {
        survivors.put("/works/W" + number, survivor);
        return this;
    }

    @Override
    public Answer apply(Request request) {
        if (survivors.containsKey(request.path())) {
            return new Answer(301, "", Map.of("Location", "/works/W" + survivors.get(request.path())));
        }
        if (request.path().equals("/works")) {
            return list(request);
        }
        return works.values().stream()
                .filter(work -> List.of("/works/W" + work.number, "/works/doi:" + work.doi)
                        .contains(request.path()))
                .map(work -> Answer.json(json(work)))
                .findFirst()
                .orElse(Answer.error(404, "Not found"));
    }

    private Answer list(Request request) {
        String[] filter = request.get("filter").split(":", 2);
        List<String> values = List.of(filter[filter.length - 1].split("\\|", -1));
        int size = Integer.parseInt(request.get("per_page"));
        if (request.address().length() > 4_000
                || values.size() > 100
                || size > 100
                || request.get("filter").contains(",")) {
            return Answer.error(400, "Invalid query");
        }
        Predicate<Work> matches = switch (filter[0]) {
            case "openalex" -> work -> values.contains("W" + work.number);
            case "doi" -> work -> values.contains(work.doi);
            case "cites" -> work -> work.references.stream().anyMatch(cited -> values.contains("W" + cited));
            default ->
                work -> ("study " + work.number).contains(request.get("search").toLowerCase(Locale.ROOT));
        };
        List<Work> found = works.values().stream().filter(matches).toList();
        int from = request.get("cursor").equals("*")
                ? 0
                : Integer.parseInt(request.get("cursor").replace("+=", ""));
        Map<String, Object> meta = new HashMap<>(Map.of("count", found.size()));
        meta.put("next_cursor", from + size <= found.size() ? (from + size) + "+=" : null);
        return Answer.json(Map.of(
                "meta",
                meta,
                "results",
                found.stream().skip(from).limit(size).map(FakeOpenAlex::json).toList()));
    }

    private static Map<String, Object> json(Work work) {
        return Map.of(
                "id", ID + work.number,
                "doi", "https://doi.org/" + work.doi,
                "title", "Study " + work.number,
                "publication_year", 2020,
                "referenced_works",
                        work.references.stream().map(cited -> ID + cited).toList());
    }
}

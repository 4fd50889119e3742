package org.ibid.bench.link;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ibid.engine.link.Keys;
import org.ibid.formats.Contributor;
import org.ibid.formats.Entry;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** The ACL Anthology's curated titles, authors and name variants. */
final class Anthology {
    private final Map<String, Entry> byId = new HashMap<>();
    private final Map<String, List<Entry>> byTitle = new HashMap<>();
    private final Map<String, List<Entry>> byFamily = new HashMap<>();
    private final Map<String, String> canonicalNames = new HashMap<>();

    Anthology(Path folder) {
        for (Linked.Paper row : Linked.read(folder.resolve("anthology.csv"))) {
            Entry paper = row.header();
            byId.put(id(paper), paper);
            byTitle.computeIfAbsent(Keys.compact(paper.title()), _ -> new ArrayList<>())
                    .add(paper);
            paper.authors()
                    .forEach(author -> byFamily.computeIfAbsent(Keys.compact(author.family()), _ -> new ArrayList<>())
                            .add(paper));
        }
        for (JsonNode person : new YAMLMapper().readTree(folder.resolve("name_variants.yaml"))) {
            person.path("variants")
                    .forEach(variant -> canonicalNames.put(name(variant), name(person.path("canonical"))));
        }
    }

    static String id(Entry paper) {
        return paper.identifiers().getFirst().value();
    }

    Optional<Entry> paper(String id) {
        return Optional.ofNullable(byId.get(id));
    }

    /** The paper with exactly this title, if there is just one. */
    Optional<Entry> withTitle(String title) {
        List<Entry> papers = byTitle.getOrDefault(Keys.compact(title), List.of());
        return papers.size() == 1 ? Optional.of(papers.getFirst()) : Optional.empty();
    }

    /**
     * The paper that a reference most probably means, found in another way than the linker's: by the share of trigrams,
     * among the papers that have its title or one of its authors. At least half must be shared.
     */
    Optional<Entry> nearest(Entry reference) {
        String text = reference.title().isEmpty() ? reference.raw() : reference.title();
        List<Entry> candidates = new ArrayList<>(byTitle.getOrDefault(Keys.compact(text), List.of()));
        if (candidates.isEmpty()) {
            reference
                    .authors()
                    .forEach(author ->
                            candidates.addAll(byFamily.getOrDefault(Keys.compact(author.family()), List.of())));
        }
        Set<String> trigrams = trigrams(text);
        return candidates.stream()
                .map(paper -> Map.entry(paper, dice(trigrams, trigrams(paper.title()))))
                .filter(scored -> scored.getValue() >= 0.5)
                .max(Map.Entry.<Entry, Double>comparingByValue()
                        .thenComparing(Comparator.comparingInt(
                                scored -> -Math.abs(scored.getKey().year() - reference.year()))))
                .map(Map.Entry::getKey);
    }

    /** Equal for all the spellings of one person. */
    String identity(Contributor author) {
        String name = Keys.compact(author.given() + author.family());
        return canonicalNames.getOrDefault(name, name);
    }

    private static String name(JsonNode name) {
        return Keys.compact(name.path("first").asString("") + name.path("last").asString(""));
    }

    private static Set<String> trigrams(String text) {
        String compact = Keys.compact(text);
        return IntStream.rangeClosed(3, compact.length())
                .mapToObj(end -> compact.substring(end - 3, end))
                .collect(Collectors.toSet());
    }

    private static double dice(Set<String> one, Set<String> other) {
        return 2.0 * one.stream().filter(other::contains).count() / (one.size() + other.size());
    }
}

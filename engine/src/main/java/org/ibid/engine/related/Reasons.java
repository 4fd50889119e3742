package org.ibid.engine.related;

import static java.util.stream.Collectors.joining;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ibid.core.concurrent.Lazy;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.corpus.IntLists;
import org.ibid.core.corpus.Ranking;
import org.ibid.core.graph.SparseVector;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.text.WordAnalyzer;

/** Says how works are tied to the seeds, in facts that a reader can look up. It is for one thread. */
final class Reasons {
    private static final int SEEDS_NAMED = 2;
    private static final int STEPS_NAMED = 3;
    private static final int LOOKALIKES = 10;

    private final Literature literature;
    private final Corpus corpus;
    private final int[] seeds;
    private final Ties cocitations;
    private final Ties couplings;
    private final Ties authors;
    private final Paths paths;
    private final Lazy<Paths> pathsToLookalikes;
    private final Lazy<List<List<String>>> seedWords;

    Reasons(Literature literature, int[] seeds, Titles titles) {
        this.literature = literature;
        this.seeds = seeds;
        corpus = literature.corpus();
        cocitations = new Ties(corpus.citers(), seeds);
        couplings = new Ties(corpus.references(), seeds);
        authors = new Ties(corpus.authors(), seeds);
        paths = new Paths(corpus, seeds);
        pathsToLookalikes = new Lazy<>(() ->
                new Paths(corpus, titles.match(seeds).nearestWorks(LOOKALIKES).works()));
        seedWords =
                new Lazy<>(() -> Arrays.stream(seeds).mapToObj(this::titleWords).toList());
    }

    /** One line, in lower case apart from names. */
    String of(int work) {
        String ties = Stream.of(
                        direct("cited by ", couplings.seedsWith(work)),
                        direct("cites ", cocitations.seedsWith(work)),
                        cocitations.shared(work).map(this::cocited),
                        couplings.shared(work).map(this::coupled))
                .flatMap(Optional::stream)
                .collect(joining("; "));
        if (!ties.isEmpty()) {
            return ties;
        }
        Stream<Optional<String>> loose = Stream.of(
                chain(paths, work, "").or(() -> sharedWords(work)),
                authors.shared(work).map(this::coauthored));
        String line = loose.flatMap(Optional::stream).collect(joining("; "));
        return line.isEmpty()
                ? chain(pathsToLookalikes.get(), work, ", whose title is like a seed's")
                        .orElse("near a seed in its words")
                : line;
    }

    private Optional<String> direct(String verb, IntList linked) {
        return linked.isEmpty() ? Optional.empty() : Optional.of(verb + seedNames(linked));
    }

    private String cocited(Shared shared) {
        return "cited with " + name(shared.seed(0)) + " by " + counted(shared.count(0), "paper") + example(shared)
                + others(shared, rank -> "with " + name(shared.seed(rank)) + " by " + shared.count(rank));
    }

    private String coupled(Shared shared) {
        return "shares " + counted(shared.count(0), "reference") + " with " + name(shared.seed(0)) + example(shared)
                + others(shared, rank -> shared.count(rank) + " with " + name(shared.seed(rank)));
    }

    private String example(Shared shared) {
        return (shared.count(0) == 1 ? " (" : " (such as ") + name(shared.example) + ")";
    }

    private static String others(Shared shared, IntFunction<String> phrase) {
        return switch (shared.seeds.size()) {
            case 1 -> "";
            case 2 -> " and " + phrase.apply(1);
            default -> ", " + phrase.apply(1) + " and with " + counted(shared.seeds.size() - 2, "more seed");
        };
    }

    private static String counted(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    private String coauthored(Shared shared) {
        return "by " + literature.person(shared.example).name() + ", an author of " + name(shared.seed(0));
    }

    private Optional<String> chain(Paths to, int work, String aboutEnd) {
        IntList chain = to.from(work);
        if (chain.isEmpty()) {
            return Optional.empty();
        }
        int between = chain.size() - 1;
        String named = chain.intStream()
                .limit(Math.min(between, STEPS_NAMED))
                .mapToObj(this::name)
                .collect(joining(", then "));
        String unnamed = between > STEPS_NAMED ? " and " + counted(between - STEPS_NAMED, "more work") : "";
        String through = between == 0 ? "" : " through " + named + unnamed;
        return Optional.of("linked" + through + " to " + name(chain.getInt(between)) + aboutEnd);
    }

    /** The words of a work's title that are in the seed's title most like it. */
    private Optional<String> sharedWords(int work) {
        List<String> words = titleWords(work);
        IntFunction<List<String>> shared =
                at -> seedWords.get().get(at).stream().filter(words::contains).toList();
        return IntStream.range(0, seeds.length)
                .boxed()
                .max(Comparator.comparingInt(at -> shared.apply(at).size()))
                .filter(at -> !shared.apply(at).isEmpty())
                .map(at -> "shares title words with " + name(seeds[at]) + ": " + String.join(", ", shared.apply(at)));
    }

    private List<String> titleWords(int work) {
        return WordAnalyzer.PLAIN.words(literature.work(work).title()).stream()
                .distinct()
                .toList();
    }

    private String seedNames(IntList linked) {
        return linked.size() <= SEEDS_NAMED
                ? linked.intStream().mapToObj(this::name).collect(joining(" and "))
                : name(linked.getInt(0)) + " and " + counted(linked.size() - 1, "more seed");
    }

    private String name(int work) {
        return literature.workSummary(work).shortName();
    }

    /**
     * The citers, references or authors that a work has in common with the seeds.
     *
     * @param seeds those that it shares any with, by how many
     * @param example one that it shares with the first of them
     */
    private record Shared(Ranking seeds, int example) {
        int seed(int rank) {
            return seeds.items()[rank];
        }

        int count(int rank) {
            return (int) seeds.scores()[rank];
        }
    }

    /** The seeds' citers, references or authors, each with the seeds that have it. */
    private static final class Ties {
        private final IntLists lists;
        private final Int2ObjectMap<IntList> seedsByTie = new Int2ObjectOpenHashMap<>();

        Ties(IntLists lists, int[] seeds) {
            this.lists = lists;
            for (int seed : seeds) {
                for (int tie : lists.row(seed)) {
                    seedsByTie.computeIfAbsent(tie, _ -> new IntArrayList(1)).add(seed);
                }
            }
        }

        IntList seedsWith(int tie) {
            return seedsByTie.getOrDefault(tie, IntList.of());
        }

        Optional<Shared> shared(int work) {
            int[] ties = Arrays.stream(lists.row(work))
                    .filter(seedsByTie::containsKey)
                    .toArray();
            if (ties.length == 0) {
                return Optional.empty();
            }
            var counts = new SparseVector();
            Arrays.stream(ties).forEach(tie -> seedsWith(tie).forEach(seed -> counts.add(seed, 1)));
            Ranking seeds = Ranking.top(counts.works(), counts.values(), 0);
            int example = Arrays.stream(ties)
                    .filter(tie -> seedsWith(tie).contains(seeds.items()[0]))
                    .findFirst()
                    .orElseThrow();
            return Optional.of(new Shared(seeds, example));
        }
    }
}

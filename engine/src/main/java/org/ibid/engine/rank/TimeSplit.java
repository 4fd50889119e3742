package org.ibid.engine.rank;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.ibid.api.Progress;
import org.ibid.core.corpus.Corpus;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.literature.LiteratureView;
import org.jspecify.annotations.Nullable;

/** A literature cut in two: the past, which features may see, and hidden papers, which supply queries and answers. */
public final class TimeSplit {
    private static final int ENOUGH_PAPERS = 300;
    private static final int HIDDEN_ONE_IN = 5;
    private static final int RARELY_CITED = 2;
    private static final int BATCH = 32;

    private final Literature whole;
    private final Literature past;
    private final @Nullable Integer year;
    private final int[] hidden;
    private final long seed;

    private TimeSplit(Literature whole, Literature past, @Nullable Integer year, IntStream hidden, long seed) {
        this.whole = whole;
        this.past = past;
        this.year = year;
        this.hidden = IntArrays.shuffle(hidden.toArray(), new Random(seed));
        this.seed = seed;
    }

    /** Hides the papers of a year and later. A paper without a year could be either, so it is on neither side. */
    public static TimeSplit at(Literature literature, int year, long seed) {
        Corpus corpus = literature.corpus();
        IntStream hidden = corpus.papers().stream().filter(paper -> corpus.year(paper) >= year);
        return new TimeSplit(literature, LiteratureView.before(literature, year), year, hidden, seed);
    }

    /**
     * Hides the fewest latest years that hold 300 citing papers, or a fifth of a small corpus. Where that would leave
     * under a third of the citing papers in the past, as it does without years, it hides a random fifth instead.
     */
    public static TimeSplit latest(Literature literature, long seed) {
        Corpus corpus = literature.corpus();
        int[] years = corpus.papers().stream()
                .filter(paper -> corpus.references().length(paper) > 0)
                .map(corpus::year)
                .sorted()
                .toArray();
        int wanted = Math.min(ENOUGH_PAPERS, years.length / HIDDEN_ONE_IN);
        int year = wanted == 0 ? Corpus.UNKNOWN_YEAR : years[years.length - wanted];
        long earlier = Arrays.stream(years)
                .filter(each -> each != Corpus.UNKNOWN_YEAR && each < year)
                .count();
        if (3 * earlier > years.length) {
            return at(literature, year, seed);
        }
        long salt = new SplittableRandom(seed + years.length).nextLong();
        var hidden = new BitSet();
        corpus.papers().stream()
                .filter(paper -> new SplittableRandom(salt + paper).nextInt(HIDDEN_ONE_IN) == 0)
                .forEach(hidden::set);
        return new TimeSplit(literature, LiteratureView.hiding(literature, hidden), null, hidden.stream(), seed);
    }

    /** The split before this one, for fitting weights that have seen nothing of this one's hidden papers. */
    public TimeSplit earlier() {
        return latest(past, seed);
    }

    /** Everything. Read only a hidden paper's query and answers from it. */
    public Literature whole() {
        return whole;
    }

    /** The literature without the hidden papers and what only they cite. Works and people keep their numbers. */
    public Literature past() {
        return past;
    }

    /** The first hidden year, or null for a random split. */
    public @Nullable Integer year() {
        return year;
    }

    int hiddenCount() {
        return hidden.length;
    }

    /** The references of a hidden paper that a ranking over the past could find. */
    public int[] knownReferences(int paper) {
        return Arrays.stream(whole.corpus().references().row(paper))
                .filter(past::isKnown)
                .toArray();
    }

    /** Those of the works that at most two papers of the past cite. */
    public int[] rarelyCited(int[] works) {
        return Arrays.stream(works)
                .filter(work -> past.corpus().citers().length(work) <= RARELY_CITED)
                .toArray();
    }

    /** Random numbers for making a paper's query, the same on every run. */
    public Random randomFor(int paper) {
        return new Random(new SplittableRandom(31 * seed + paper).nextLong());
    }

    /** One list of examples for each paper. */
    List<List<Example>> examplesByPaper(RankingJob job, int limit, Progress progress) {
        int wanted = limit == 0 ? hidden.length : Math.min(limit, hidden.length);
        List<List<Example>> examples = new ArrayList<>();
        try (Progress.Stage stage = progress.start("Making queries: " + job.name(), wanted)) {
            IntFunction<List<Example>> examplesOf = job.examples(this);
            for (int next = 0; next < hidden.length && examples.size() < wanted; next += BATCH) {
                List<List<Example>> batch = Arrays.stream(hidden, next, Math.min(next + BATCH, hidden.length))
                        .parallel()
                        .mapToObj(examplesOf)
                        .filter(made -> !made.isEmpty())
                        .limit(wanted - examples.size())
                        .toList();
                examples.addAll(batch);
                stage.advance(batch.size());
            }
        }
        return examples;
    }

    /** A job's examples from a random sample of the hidden papers that suit it, or from all where the limit is 0. */
    public List<Example> examples(RankingJob job, int limit, Progress progress) {
        return examplesByPaper(job, limit, progress).stream()
                .flatMap(List::stream)
                .toList();
    }
}

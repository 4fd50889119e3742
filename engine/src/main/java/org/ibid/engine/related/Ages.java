package org.ibid.engine.related;

import java.util.Arrays;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.corpus.IntLists;

/** How old works are, counted from the corpus's own present and not from the clock. */
final class Ages {
    /** The age of a work without a year. */
    private static final int TYPICAL = 8;

    /** A few mistyped years must not move the present, so it is the year that this share of papers has reached. */
    private static final double PRESENT_QUANTILE = 0.99;

    private static final int LATEST_YEAR = 3000;
    private static final double CITATION_YEARS = 1.5;
    private static final int CITERS_SAMPLED = 200;

    private final Corpus corpus;
    private final int present;

    Ages(Corpus corpus) {
        this.corpus = corpus;
        int[] papersByYear = new int[LATEST_YEAR + 1];
        corpus.papers().stream().forEach(paper -> papersByYear[Math.clamp(corpus.year(paper), 0, LATEST_YEAR)]++);
        papersByYear[Corpus.UNKNOWN_YEAR] = 0;
        double wanted = PRESENT_QUANTILE * Arrays.stream(papersByYear).sum();
        int year = 0;
        int reached = 0;
        while (reached < wanted) {
            reached += papersByYear[++year];
        }
        present = year;
    }

    /** exp(−age / years). */
    double freshness(int work, double years) {
        int year = corpus.year(work);
        return Math.exp(-(year == Corpus.UNKNOWN_YEAR ? TYPICAL : Math.max(0, present - year)) / years);
    }

    /** The summed freshness of a work's citers, estimated from an evenly spaced sample where they are many. */
    double recentCitations(int work) {
        IntLists citers = corpus.citers();
        int stride = Math.ceilDiv(citers.length(work), CITERS_SAMPLED);
        double sum = 0;
        for (int position = citers.start(work); position < citers.end(work); position += stride) {
            sum += stride * freshness(citers.value(position), CITATION_YEARS);
        }
        return sum;
    }
}

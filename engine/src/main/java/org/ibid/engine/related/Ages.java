package org.ibid.engine.related;

import java.util.Arrays;
import org.ibid.core.corpus.Corpus;

/** How old works are, counted from the corpus's own present and not from the clock. */
final class Ages {
    /** The age of a work without a year. */
    private static final int TYPICAL = 8;

    /** A few mistyped years must not move the present, so it is the year that this share of papers has reached. */
    private static final double PRESENT_QUANTILE = 0.99;

    private static final int LATEST_YEAR = 3000;

    private final Corpus corpus;
    private final int present;

    Ages(Corpus corpus) {
        this.corpus = corpus;
        int[] papersByYear = new int[LATEST_YEAR + 1];
        corpus.papers().stream().forEach(paper -> papersByYear[Math.clamp(corpus.year(paper), 0, LATEST_YEAR)]++);
        papersByYear[Corpus.UNKNOWN_YEAR] = 0;
        Arrays.parallelPrefix(papersByYear, Integer::sum);
        int year = 0;
        while (papersByYear[year] < PRESENT_QUANTILE * papersByYear[LATEST_YEAR]) {
            year++;
        }
        present = year;
    }

    int age(int work) {
        int year = corpus.year(work);
        return year == Corpus.UNKNOWN_YEAR ? TYPICAL : Math.max(0, present - year);
    }

    /** exp(−age / years). */
    double freshness(int work, double years) {
        return Math.exp(-age(work) / years);
    }

    double recentCitations(int work) {
        return Arrays.stream(corpus.citers().row(work))
                .mapToDouble(paper -> freshness(paper, 1.5))
                .sum();
    }
}

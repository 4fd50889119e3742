package org.ibid.engine.suggest;

import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import java.util.Arrays;
import java.util.OptionalInt;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.graph.SparseVector;

/**
 * Time measured in papers rather than years, so that weights carry over from a corpus of five years to one of fifty, and
 * one mistyped year moves nothing. A work without a year is taken to be of middle age.
 */
final class Timeline {
    private static final double MIDDLE_AGE = 0.5;
    private static final double PRESENT_QUANTILE = 0.98;

    private final Corpus corpus;
    private final int[] paperYears;
    private final double[] ages;

    Timeline(Corpus corpus) {
        this.corpus = corpus;
        paperYears = corpus.papers().stream()
                .map(corpus::year)
                .filter(year -> year != Corpus.UNKNOWN_YEAR)
                .sorted()
                .toArray();
        Int2DoubleMap byYear = new Int2DoubleOpenHashMap();
        ages = Arrays.stream(corpus.years())
                .mapToDouble(year -> byYear.computeIfAbsent(year, this::ageOfYear))
                .toArray();
    }

    /** The share of the papers that are of a later year than the work. */
    double age(int work) {
        return ages[work];
    }

    /** exp(−age): from 1 for the newest works down to 0.37. */
    double freshness(int work) {
        return Math.exp(-ages[work]);
    }

    /** Each work's weight times its freshness. */
    SparseVector favouringNew(SparseVector works) {
        return works.map((work, weight) -> weight * freshness(work));
    }

    /** The citations to a work, each weighted by the square of the citing paper's freshness. */
    double recentCitations(int work) {
        double sum = 0;
        for (int citer : corpus.citers().row(work)) {
            sum += Math.exp(-2 * ages[citer]);
        }
        return sum;
    }

    /** The year in which the literature ends, leaving aside its latest 2%. */
    OptionalInt present() {
        return paperYears.length == 0
                ? OptionalInt.empty()
                : OptionalInt.of(paperYears[(int) (PRESENT_QUANTILE * paperYears.length)]);
    }

    private double ageOfYear(int year) {
        if (year == Corpus.UNKNOWN_YEAR || paperYears.length == 0) {
            return MIDDLE_AGE;
        }
        return (double) Arrays.stream(paperYears).filter(each -> each > year).count() / paperYears.length;
    }
}

package org.ibid.engine.search;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.corpus.Ranking;

/** Orders works and people that match equally well by how likely each is the one meant. A limit of 0 lifts the limit. */
public final class Prominence {
    private Prominence() {}

    /** By their citations. */
    public static Ranking ofWorks(Corpus corpus, IntStream works, int limit) {
        return top(works, corpus.citers()::length, limit);
    }

    /** The papers and then the other works, each by their citations. */
    static int[] papersFirst(Corpus corpus, IntStream works) {
        return top(works, work -> corpus.citers().length(work) + (corpus.isPaper(work) ? corpus.workCount() : 0), 0)
                .items();
    }

    /** By the number of their works and of the citations to those. */
    static Ranking ofPeople(Corpus corpus, IntStream people, int limit) {
        return top(
                people.distinct(),
                person -> Arrays.stream(corpus.writings().row(person))
                        .map(work -> 1 + corpus.citers().length(work))
                        .sum(),
                limit);
    }

    private static Ranking top(IntStream numbers, IntToDoubleFunction score, int limit) {
        int[] items = numbers.toArray();
        return Ranking.top(items, Arrays.stream(items).mapToDouble(score).toArray(), limit);
    }
}

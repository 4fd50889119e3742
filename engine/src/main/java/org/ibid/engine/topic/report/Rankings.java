package org.ibid.engine.topic.report;

import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ibid.api.RankedWork;
import org.ibid.core.corpus.Ranking;
import org.ibid.engine.literature.Literature;

/** Turns rankings of numbers into the lists that reports show. */
final class Rankings {
    private Rankings() {}

    static List<RankedWork> works(Literature literature, Ranking ranking) {
        return IntStream.range(0, ranking.size())
                .mapToObj(rank ->
                        new RankedWork(literature.workSummary(ranking.items()[rank]), ranking.scores()[rank], ""))
                .toList();
    }

    /** The best of those with a positive score. */
    static Ranking top(Int2DoubleOpenHashMap scores, int limit) {
        int[] items =
                scores.keySet().intStream().filter(item -> scores.get(item) > 0).toArray();
        return Ranking.top(items, Arrays.stream(items).mapToDouble(scores::get).toArray(), limit);
    }
}

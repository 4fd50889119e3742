package org.ibid.core.corpus;

import it.unimi.dsi.fastutil.ints.IntComparator;
import it.unimi.dsi.fastutil.ints.IntHeapPriorityQueue;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Works or people with their scores, best first. Ties break by number, and so by id. */
public record Ranking(int[] items, double[] scores) {
    /** The best of some items, or all of them where the limit is 0. */
    public static Ranking top(int[] items, double[] scores, int limit) {
        return select(position -> items[position], scores, _ -> true, limit);
    }

    /** The best of the allowed items with a positive score, given a score for every item. A limit of 0 means all. */
    public static Ranking top(double[] scores, IntPredicate allowed, int limit) {
        return select(item -> item, scores, item -> scores[item] > 0 && allowed.test(item), limit);
    }

    private static Ranking select(IntUnaryOperator itemAt, double[] scores, IntPredicate allowed, int limit) {
        IntComparator worstFirst = (a, b) -> scores[a] != scores[b]
                ? Double.compare(scores[a], scores[b])
                : Integer.compare(itemAt.applyAsInt(b), itemAt.applyAsInt(a));
        var best = new IntHeapPriorityQueue(worstFirst);
        for (int position = 0; position < scores.length; position++) {
            boolean full = limit > 0 && best.size() == limit;
            if ((!full || worstFirst.compare(position, best.firstInt()) > 0) && allowed.test(position)) {
                if (full) {
                    best.dequeueInt();
                }
                best.enqueue(position);
            }
        }
        var ranking = new Ranking(new int[best.size()], new double[best.size()]);
        for (int rank = best.size() - 1; rank >= 0; rank--) {
            int position = best.dequeueInt();
            ranking.items[rank] = itemAt.applyAsInt(position);
            ranking.scores[rank] = scores[position];
        }
        return ranking;
    }

    public int size() {
        return items.length;
    }

    /** The same order with only some of the items. */
    public Ranking filter(IntPredicate kept) {
        int[] ranks = IntStream.range(0, size())
                .filter(rank -> kept.test(items[rank]))
                .toArray();
        return new Ranking(
                Arrays.stream(ranks).map(rank -> items[rank]).toArray(),
                Arrays.stream(ranks).mapToDouble(rank -> scores[rank]).toArray());
    }

    /** These items and then another ranking's, whose scores must be lower. */
    public Ranking followedBy(Ranking rest) {
        return new Ranking(
                IntStream.concat(Arrays.stream(items), Arrays.stream(rest.items))
                        .toArray(),
                DoubleStream.concat(Arrays.stream(scores), Arrays.stream(rest.scores))
                        .toArray());
    }

    /** The first items, or all of them where the limit is 0. */
    public Ranking first(int limit) {
        return limit == 0 || limit >= size()
                ? this
                : new Ranking(Arrays.copyOf(items, limit), Arrays.copyOf(scores, limit));
    }
}

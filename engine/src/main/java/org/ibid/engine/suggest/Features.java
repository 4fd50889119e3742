package org.ibid.engine.suggest;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.ibid.core.corpus.Ranking;
import org.ibid.engine.rank.Candidates;
import org.ibid.engine.rank.Weights;

/**
 * The named features of one query, for any work or person. A shortlist is ranked first. Whatever else has evidence is
 * ranked below it when more results are wanted, so that no list is capped and a longer list starts as a shorter one.
 */
final class Features {
    private final Map<String, IntToDoubleFunction> byName = new LinkedHashMap<>();
    private final int[] shortlist;
    private final Supplier<IntStream> withEvidence;

    /** Takes the shortlist in ascending order, and a way to list all items that the query has any bearing on. */
    Features(IntStream shortlist, Supplier<IntStream> withEvidence) {
        this.shortlist = shortlist.toArray();
        this.withEvidence = withEvidence;
    }

    Features add(String name, IntToDoubleFunction valueOfItem) {
        byName.put(name, valueOfItem);
        return this;
    }

    /** The allowed items of the shortlist. */
    Candidates candidates(IntPredicate allowed) {
        return table(Arrays.stream(shortlist).filter(allowed));
    }

    /** The best allowed items, or all where the limit is 0. */
    Ranking rank(Weights weights, IntPredicate allowed, int limit) {
        Ranking first = weights.rank(candidates(allowed), limit);
        if (limit > 0 && first.size() == limit) {
            return first;
        }
        IntStream others = withEvidence.get().filter(item -> Arrays.binarySearch(shortlist, item) < 0);
        Ranking rest = weights.rank(table(others.filter(allowed)), Math.max(0, limit - first.size()));
        double lowest = Arrays.stream(first.scores()).min().orElse(1);
        return new Ranking(
                IntStream.concat(Arrays.stream(first.items()), Arrays.stream(rest.items()))
                        .toArray(),
                DoubleStream.concat(
                                Arrays.stream(first.scores()),
                                Arrays.stream(rest.scores()).map(share -> share * lowest))
                        .toArray());
    }

    private Candidates table(IntStream items) {
        var table = new Candidates(items.toArray());
        byName.forEach(table::add);
        return table;
    }
}

package org.ibid.engine.suggest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.ibid.core.corpus.Ranking;
import org.ibid.core.graph.SparseVector;
import org.ibid.engine.rank.Candidates;
import org.ibid.engine.rank.Weights;

/**
 * The named features of one query, for any work or person. A shortlist is ranked first. Whatever else has evidence is
 * ranked below it when more results are wanted, so that no list is capped and a longer list starts as a shorter one.
 */
final class Features {
    private final Map<String, IntToDoubleFunction> byName = new LinkedHashMap<>();
    private final BitSet shortlist = new BitSet();
    private final List<Supplier<IntStream>> longlist = new ArrayList<>();

    Features add(String name, IntToDoubleFunction valueOfItem) {
        byName.put(name, valueOfItem);
        return this;
    }

    /** Shortlists the best of some items, and keeps the others for longer lists. */
    Features shortlist(SparseVector scores, int count) {
        return shortlist(Scores.best(scores, count)).longlist(() -> Arrays.stream(scores.works()));
    }

    Features shortlist(Ranking best) {
        Arrays.stream(best.items()).forEach(shortlist::set);
        return this;
    }

    /** Takes a way to list more items that the query has some bearing on. */
    Features longlist(Supplier<IntStream> items) {
        longlist.add(items);
        return this;
    }

    /** The allowed items of the shortlist. */
    Candidates candidates(IntPredicate allowed) {
        return table(shortlist, allowed);
    }

    /** The best allowed items, or all where the limit is 0. */
    Ranking rank(Weights weights, IntPredicate allowed, int limit) {
        Ranking first = weights.rank(candidates(allowed), limit);
        if (limit > 0 && first.size() == limit) {
            return first;
        }
        var others = new BitSet();
        longlist.forEach(items -> items.get().forEach(others::set));
        others.andNot(shortlist);
        Ranking rest = weights.rank(table(others, allowed), Math.max(0, limit - first.size()));
        double lowest = Arrays.stream(first.scores()).min().orElse(1);
        return new Ranking(
                IntStream.concat(Arrays.stream(first.items()), Arrays.stream(rest.items()))
                        .toArray(),
                DoubleStream.concat(
                                Arrays.stream(first.scores()),
                                Arrays.stream(rest.scores()).map(share -> share * lowest))
                        .toArray());
    }

    private Candidates table(BitSet items, IntPredicate allowed) {
        var table = new Candidates(items.stream().filter(allowed).toArray());
        byName.forEach(table::add);
        return table;
    }
}

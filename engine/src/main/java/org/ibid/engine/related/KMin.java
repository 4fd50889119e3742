package org.ibid.engine.related;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;

/** The K-min distance between two top lists (Fagin, Kumar and Sivakumar, 2003). */
final class KMin {
    private KMin() {}

    /**
     * The number of pairs that the lists order differently, divided by the number for lists with nothing in common. A
     * work that a list lacks ranks below all that it holds, and two that it lacks are not ordered by it.
     */
    static double distance(int[] first, int[] second) {
        if (first.length == 0 || second.length == 0) {
            return first.length == second.length ? 0 : 1;
        }
        Int2IntMap ranks = new Int2IntOpenHashMap();
        ranks.defaultReturnValue(second.length);
        for (int rank = 0; rank < second.length; rank++) {
            ranks.put(second[rank], rank);
        }
        var earlier = new RankCounts(second.length);
        long discordant = 0;
        for (int work : first) {
            int rank = ranks.remove(work);
            discordant += earlier.below(rank);
            earlier.add(rank);
        }
        discordant += ranks.values().intStream().mapToLong(earlier::below).sum();
        return discordant / ((double) first.length * second.length);
    }

    /** A Fenwick tree over ranks, worst first, so that lists without a limit cost n log n. */
    private static final class RankCounts {
        private final int worst;
        private final int[] tree;

        RankCounts(int worst) {
            this.worst = worst;
            tree = new int[worst + 2];
        }

        void add(int rank) {
            for (int node = worst - rank + 1; node < tree.length; node += Integer.lowestOneBit(node)) {
                tree[node]++;
            }
        }

        long below(int rank) {
            long count = 0;
            for (int node = worst - rank; node > 0; node -= Integer.lowestOneBit(node)) {
                count += tree[node];
            }
            return count;
        }
    }
}

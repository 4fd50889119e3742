package org.ibid.engine.related;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.ibid.core.corpus.Corpus;

/** Short chains of citations, in either direction, to the seeds. It searches only as far as it is asked to. */
final class Paths {
    private final Corpus corpus;

    /** For each work that the search has reached, the next one on the way to a seed. A seed leads to itself. */
    private final Int2IntMap next = new Int2IntOpenHashMap();

    private final IntList queue;
    private int expanded;

    Paths(Corpus corpus, int[] seeds) {
        this.corpus = corpus;
        queue = new IntArrayList(seeds);
        Arrays.stream(seeds).forEach(seed -> next.put(seed, seed));
    }

    /** The works after this one on a chain that ends with a seed, or none where no chain does or this is a seed. */
    IntList from(int work) {
        if (next.containsKey(work) && next.get(work) == work) {
            return IntList.of();
        }
        OptionalInt first = next.containsKey(work) ? OptionalInt.of(next.get(work)) : reachedNeighbour(work);
        while (first.isEmpty() && expanded < queue.size()) {
            expandLevel();
            first = reachedNeighbour(work);
        }
        IntList chain = new IntArrayList();
        first.ifPresent(chain::add);
        while (!chain.isEmpty() && next.get(chain.getInt(chain.size() - 1)) != chain.getInt(chain.size() - 1)) {
            chain.add(next.get(chain.getInt(chain.size() - 1)));
        }
        return chain;
    }

    private OptionalInt reachedNeighbour(int work) {
        return neighbours(work).filter(next::containsKey).findFirst();
    }

    private void expandLevel() {
        for (int end = queue.size(); expanded < end; expanded++) {
            int from = queue.getInt(expanded);
            neighbours(from).filter(work -> !next.containsKey(work)).forEach(work -> {
                next.put(work, from);
                queue.add(work);
            });
        }
    }

    private IntStream neighbours(int work) {
        return IntStream.concat(
                Arrays.stream(corpus.references().row(work)),
                Arrays.stream(corpus.citers().row(work)));
    }
}

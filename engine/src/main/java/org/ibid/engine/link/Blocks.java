package org.ibid.engine.link;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/** Gathers the descriptions that share a key. Comparing only these keeps the cost of linking near linear. */
final class Blocks {
    private Blocks() {}

    private static final class Keyed {
        private final LongArrayList keys = new LongArrayList();
        private final LongArrayList ranks = new LongArrayList();

        void add(Description description, Keyer keyer) {
            keyer.keys(description, key -> {
                keys.add(key);
                ranks.add(description.rank());
            });
        }

        void addAll(Keyed more) {
            keys.addAll(more.keys);
            ranks.addAll(more.ranks);
        }
    }

    /** Gives the keys of a description. Several threads call it at once. */
    @FunctionalInterface
    interface Keyer {
        void keys(Description description, LongConsumer keys);
    }

    /** Visits each block of two or more descriptions. The blocks come in order of key, their members best first. */
    static void forEach(List<Description> descriptions, Keyer keyer, Consumer<List<Description>> visitor) {
        Keyed keyed = descriptions.parallelStream()
                .collect(Keyed::new, (some, description) -> some.add(description, keyer), Keyed::addAll);
        LongArrayList keys = keyed.keys;
        LongArrayList ranks = keyed.ranks;
        LongArrays.radixSort(keys.elements(), ranks.elements(), 0, keys.size());
        for (int start = 0, end; start < keys.size(); start = end) {
            end = start + 1;
            while (end < keys.size() && keys.getLong(end) == keys.getLong(start)) {
                end++;
            }
            if (end - start > 1) {
                List<Description> block = new ArrayList<>(end - start);
                for (int position = start; position < end; position++) {
                    block.add(descriptions.get((int) ranks.getLong(position)));
                }
                visitor.accept(block);
            }
        }
    }
}

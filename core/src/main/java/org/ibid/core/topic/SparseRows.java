package org.ibid.core.topic;

import it.unimi.dsi.fastutil.ints.IntArrays;

/** A shard's working copy of rows that hold few topics. A row is a list of topics and counts, in no order. */
final class SparseRows {
    private final int[] uses;
    private final int[] starts;
    private final int[] ends;
    private final float[] sums;
    private int[] entries = {};

    /** Only keeps the compiler from dropping the reads of {@link #prefetch}. */
    @SuppressWarnings("UnusedVariable")
    private int prefetched;

    /** Holds the rows whose {@code uses}, the number of the shard's tokens that could count in them, are not zero. */
    SparseRows(int[] uses, int topicCount) {
        this.uses = uses;
        starts = new int[uses.length];
        ends = new int[uses.length];
        sums = new float[topicCount];
    }

    boolean holds(int row) {
        return uses[row] > 0;
    }

    void load(TopicCounts counts) {
        int size = 0;
        for (int row = 0; row < uses.length; row++) {
            starts[row] = size;
            ends[row] = size;
            if (holds(row)) {
                size = Math.addExact(
                        size, 2 * Math.min(sums.length, counts.topics().length(row) + uses[row]));
            }
        }
        if (entries.length < size) {
            entries = new int[size];
        }
        for (int row = 0; row < uses.length; row++) {
            if (holds(row)) {
                for (int position = counts.start(row); position < counts.end(row); position++) {
                    append(row, counts.topic(position), counts.counts()[position]);
                }
            }
        }
    }

    /** These counts less the ones that were loaded. */
    TopicCounts changesFrom(TopicCounts loaded) {
        return loaded.changesTo(this::holds, this::addTo);
    }

    void addTo(TopicCounts.Builder builder, int row) {
        for (int entry = starts[row]; entry != ends[row]; entry += 2) {
            builder.add(entries[entry], entries[entry + 1]);
        }
    }

    /** Starts to bring a row into the cache, so that the rows of a batch wait for memory together. */
    void prefetch(int row) {
        prefetched += entries[starts[row]] + ends[row];
    }

    /** Σ n(row, k) · factor(k). Keeps the running sums for {@link #topicAt}. */
    float weigh(int row, float[] factor) {
        float sum = 0;
        int end = ends[row];
        for (int entry = starts[row], i = 0; entry != end; entry += 2, i++) {
            sum += entries[entry + 1] * factor[entries[entry]];
            sums[i] = sum;
        }
        return sum;
    }

    /** The same, with each term also multiplied by {@code counts[at + k] + prior}. */
    float weigh(int row, float[] factor, int[] counts, int at, float prior) {
        float sum = 0;
        int end = ends[row];
        for (int entry = starts[row], i = 0; entry != end; entry += 2, i++) {
            int topic = entries[entry];
            sum += entries[entry + 1] * factor[topic] * (counts[at + topic] + prior);
            sums[i] = sum;
        }
        return sum;
    }

    /**
     * The topic that a ticket below the weight of the row just weighed falls on. It moves to the front of the row,
     * since it is about to be counted and is the likeliest to be wanted next.
     */
    int topicAt(int row, float ticket) {
        int i = 0;
        while (sums[i] <= ticket) {
            i++;
        }
        swap(starts[row], starts[row] + 2 * i);
        return entries[starts[row]];
    }

    void increment(int row, int topic) {
        int entry = find(row, topic);
        if (entry < ends[row]) {
            entries[entry + 1]++;
        } else {
            append(row, topic, 1);
        }
    }

    void decrement(int row, int topic) {
        int entry = find(row, topic);
        if (--entries[entry + 1] == 0) {
            ends[row] -= 2;
            swap(entry, ends[row]);
        }
    }

    private void swap(int entry, int other) {
        IntArrays.swap(entries, entry, other);
        IntArrays.swap(entries, entry + 1, other + 1);
    }

    private int find(int row, int topic) {
        int entry = starts[row];
        int end = ends[row];
        while (entry != end && entries[entry] != topic) {
            entry += 2;
        }
        return entry;
    }

    private void append(int row, int topic, int count) {
        entries[ends[row]] = topic;
        entries[ends[row] + 1] = count;
        ends[row] += 2;
    }

    /** Writes a row over zeros, as a dense row from {@code at}. */
    void unpack(int row, int[] dense, int at) {
        for (int entry = starts[row]; entry != ends[row]; entry += 2) {
            dense[at + entries[entry]] = entries[entry + 1];
        }
    }

    /** Puts back the zeros that {@link #unpack} wrote over. */
    void erase(int row, int[] dense, int at) {
        for (int entry = starts[row]; entry != ends[row]; entry += 2) {
            dense[at + entries[entry]] = 0;
        }
    }

    /** Replaces a row by a dense one, and leaves zeros in its place. */
    void pack(int row, int[] dense, int at) {
        ends[row] = starts[row];
        for (int topic = 0; topic < sums.length; topic++) {
            if (dense[at + topic] != 0) {
                append(row, topic, dense[at + topic]);
                dense[at + topic] = 0;
            }
        }
    }
}

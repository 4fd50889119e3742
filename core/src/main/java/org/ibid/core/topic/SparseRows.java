package org.ibid.core.topic;

/** A shard's working copy of rows that hold few topics. A row is a list of topics and counts, in no order. */
final class SparseRows {
    /** In place of a topic: no token is left out. */
    static final int NO_TOPIC = Character.MAX_VALUE;

    private final int[] uses;
    private final int[] starts;
    private final int[] ends;
    private final float[] sums;
    private int[] entries = {};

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
        for (int entry = starts[row]; entry < ends[row]; entry += 2) {
            builder.add(entries[entry], entries[entry + 1]);
        }
    }

    /**
     * Σ n(row, k) · factor(k), where n leaves out one token of the topic {@code own}. Keeps the running sums for
     * {@link #topicAt}.
     */
    float weigh(int row, int own, float[] factor) {
        float sum = 0;
        int end = ends[row];
        for (int entry = starts[row], i = 0; entry < end; entry += 2, i++) {
            int topic = entries[entry];
            sum += (entries[entry + 1] - oneIfEqual(topic, own)) * factor[topic];
            sums[i] = sum;
        }
        return sum;
    }

    /** The same, with each term also multiplied by {@code counts[at + k] + prior}. */
    float weigh(int row, int own, float[] factor, int[] counts, int at, float prior) {
        float sum = 0;
        int end = ends[row];
        for (int entry = starts[row], i = 0; entry < end; entry += 2, i++) {
            int topic = entries[entry];
            sum += (entries[entry + 1] - oneIfEqual(topic, own)) * factor[topic] * (counts[at + topic] + prior);
            sums[i] = sum;
        }
        return sum;
    }

    private static int oneIfEqual(int topic, int other) {
        return ((topic ^ other) - 1) >>> 31;
    }

    /** The topic that a ticket below the weight of the row just weighed falls on. */
    int topicAt(int row, float ticket) {
        int i = 0;
        while (sums[i] <= ticket) {
            i++;
        }
        return entries[starts[row] + 2 * i];
    }

    /** Recounts one token. */
    void move(int fromRow, int fromTopic, int toRow, int toTopic) {
        if (fromTopic != toTopic || fromRow != toRow) {
            decrement(fromRow, fromTopic);
            increment(toRow, toTopic);
        }
    }

    void increment(int row, int topic) {
        int entry = find(row, topic);
        if (entry < ends[row]) {
            entries[entry + 1]++;
        } else {
            append(row, topic, 1);
        }
    }

    private void decrement(int row, int topic) {
        int entry = find(row, topic);
        if (--entries[entry + 1] == 0) {
            int last = ends[row] -= 2;
            entries[entry] = entries[last];
            entries[entry + 1] = entries[last + 1];
        }
    }

    private int find(int row, int topic) {
        int entry = starts[row];
        int end = ends[row];
        while (entry < end && entries[entry] != topic) {
            entry += 2;
        }
        return entry;
    }

    private void append(int row, int topic, int count) {
        entries[ends[row]] = topic;
        entries[ends[row] + 1] = count;
        ends[row] += 2;
    }

    /** Writes a row over zeros, as a dense row from {@code at}, and returns its total. */
    int unpack(int row, int[] dense, int at) {
        int total = 0;
        for (int entry = starts[row]; entry < ends[row]; entry += 2) {
            dense[at + entries[entry]] = entries[entry + 1];
            total += entries[entry + 1];
        }
        return total;
    }

    /** Puts back the zeros that {@link #unpack} wrote over. */
    void erase(int row, int[] dense, int at) {
        for (int entry = starts[row]; entry < ends[row]; entry += 2) {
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

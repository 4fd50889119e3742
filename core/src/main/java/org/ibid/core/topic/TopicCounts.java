package org.ibid.core.topic;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.ibid.core.corpus.IntLists;

/**
 * A sparse table of counts with a column for each topic, summed over one or more samples. Nobody may write to its
 * arrays.
 *
 * @param topics for each row, the topics whose count is not zero, ascending
 * @param counts the counts, at the same positions as the values of {@code topics}
 * @param samples the number of samples that were summed
 */
public record TopicCounts(int topicCount, IntLists topics, int[] counts, int samples) implements Serializable {
    private static final int CELLS_A_TASK = 50_000;

    public TopicCounts {
        if (counts.length != topics.valueCount() || samples < 1) {
            throw new IllegalArgumentException("Each topic needs a count, from at least one sample");
        }
    }

    public int rowCount() {
        return topics.rowCount();
    }

    public int start(int row) {
        return topics.start(row);
    }

    public int end(int row) {
        return topics.end(row);
    }

    public int topic(int position) {
        return topics.value(position);
    }

    /** The count at a position, averaged over the samples. */
    public double mean(int position) {
        return (double) counts[position] / samples;
    }

    /** For each topic, its mean count in one row. */
    public double[] meanRow(int row) {
        return means(start(row), end(row));
    }

    /** For each topic, its mean count in all rows together. */
    public double[] topicTotals() {
        return means(0, counts.length);
    }

    private double[] means(int from, int to) {
        double[] sums = new double[topicCount];
        for (int position = from; position < to; position++) {
            sums[topic(position)] += counts[position];
        }
        Arrays.setAll(sums, topic -> sums[topic] / samples);
        return sums;
    }

    static TopicCounts zero(int rowCount, int topicCount) {
        return new TopicCounts(topicCount, new IntLists(new int[rowCount + 1], new int[0]), new int[0], 1);
    }

    /** Adds up the counts or changes that belong to one sample. */
    public static TopicCounts sum(List<TopicCounts> terms) {
        return terms.size() == 1 ? terms.getFirst() : sum(terms, 1);
    }

    /** The average over the samples of both tables. */
    public TopicCounts average(TopicCounts other) {
        return sum(List.of(this, other), samples + other.samples);
    }

    private static TopicCounts sum(List<TopicCounts> terms, int samples) {
        TopicCounts[] tables = terms.toArray(TopicCounts[]::new);
        long cells = terms.stream().mapToLong(table -> table.counts.length).sum();
        TopicCounts sum = ofRows(tables[0].rowCount(), tables[0].topicCount, cells, (builder, row) -> {
            for (TopicCounts table : tables) {
                builder.addRow(table, row, 1);
            }
        });
        return new TopicCounts(sum.topicCount, sum.topics, sum.counts, samples);
    }

    /**
     * Collects rows in parallel, each of which adds itself to a builder.
     *
     * @param work about how many cells they read
     */
    static TopicCounts ofRows(long rowCount, int topicCount, long work, ObjIntConsumer<Builder> rows) {
        int parts = (int) (1 + work / CELLS_A_TASK);
        return Builder.join(IntStream.range(0, parts)
                .parallel()
                .mapToObj(part -> {
                    var builder = new Builder(topicCount, CELLS_A_TASK / 8);
                    for (int row = (int) (rowCount * part / parts); row < rowCount * (part + 1) / parts; row++) {
                        rows.accept(builder, row);
                        builder.endRow();
                    }
                    return builder;
                })
                .toList());
    }

    /** What must be added to this table to get some new rows, each of which adds itself to a builder. */
    TopicCounts changesTo(IntPredicate isReplaced, ObjIntConsumer<Builder> newRow) {
        Builder changes = new Builder(topicCount, counts.length / 2);
        for (int row = 0; row < rowCount(); row++) {
            if (isReplaced.test(row)) {
                newRow.accept(changes, row);
                changes.addRow(this, row, -1);
            }
            changes.endRow();
        }
        return changes.build();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TopicCounts that
                && topicCount == that.topicCount
                && samples == that.samples
                && topics.equals(that.topics)
                && Arrays.equals(counts, that.counts);
    }

    @Override
    public int hashCode() {
        return 31 * topics.hashCode() + Arrays.hashCode(counts);
    }

    /** Collects rows in order. A bit set of the topics seen sorts each row without visiting the others. */
    static final class Builder {
        private final int[] sums;
        private final long[] seen;
        private int[] offsets = {0};
        private int[] topics;
        private int[] counts;
        private int rows;
        private int size;

        Builder(int topicCount, int expectedCells) {
            topics = new int[expectedCells + topicCount];
            counts = new int[topics.length];
            sums = new int[topicCount];
            seen = new long[Math.ceilDiv(topicCount, Long.SIZE)];
        }

        void add(int topic, int count) {
            sums[topic] += count;
            seen[topic >>> 6] |= 1L << topic;
        }

        void addRow(TopicCounts table, int row, int sign) {
            for (int position = table.start(row); position < table.end(row); position++) {
                add(table.topic(position), sign * table.counts[position]);
            }
        }

        void endRow() {
            if (size + sums.length > topics.length) {
                topics = IntArrays.grow(topics, size + sums.length);
                counts = IntArrays.grow(counts, size + sums.length);
            }
            for (int word = 0; word < seen.length; word++) {
                for (long bits = seen[word]; bits != 0; bits &= bits - 1) {
                    int topic = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
                    topics[size] = topic;
                    counts[size] = sums[topic];
                    size += Math.min(1, Math.abs(sums[topic]));
                    sums[topic] = 0;
                }
                seen[word] = 0;
            }
            offsets = IntArrays.grow(offsets, rows + 2);
            offsets[++rows] = size;
        }

        TopicCounts build() {
            return join(List.of(this));
        }

        /** The rows of all parts, in order. */
        static TopicCounts join(List<Builder> parts) {
            int[] offsets =
                    new int[1 + parts.stream().mapToInt(part -> part.rows).sum()];
            int[] topics = new int[parts.stream().mapToInt(part -> part.size).sum()];
            int[] counts = new int[topics.length];
            int row = 0;
            for (Builder part : parts) {
                int start = offsets[row];
                System.arraycopy(part.topics, 0, topics, start, part.size);
                System.arraycopy(part.counts, 0, counts, start, part.size);
                for (int own = 1; own <= part.rows; own++) {
                    offsets[++row] = start + part.offsets[own];
                }
            }
            return new TopicCounts(parts.getFirst().sums.length, new IntLists(offsets, topics), counts, 1);
        }
    }
}

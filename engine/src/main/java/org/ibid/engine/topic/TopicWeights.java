package org.ibid.engine.topic;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.ibid.core.corpus.IntLists;
import org.ibid.core.corpus.Ranking;

/**
 * A sparse table of counts with a column for each topic. Row {@code r} holds the entries from {@code topics.start(r)}
 * up to {@code topics.end(r)}, in order of topic. Counts are averages over samples, and so not whole.
 */
public record TopicWeights(int topicCount, IntLists topics, float[] counts) {
    public int rowCount() {
        return topics.rowCount();
    }

    public double count(int row, int topic) {
        int entry = Arrays.binarySearch(topics.values(), topics.start(row), topics.end(row), topic);
        return entry < 0 ? 0 : counts[entry];
    }

    public double rowTotal(int row) {
        double total = 0;
        for (int entry = topics.start(row); entry < topics.end(row); entry++) {
            total += counts[entry];
        }
        return total;
    }

    /** A topic's part of a row, or 0 where the row is empty. */
    public double share(int row, int topic) {
        double count = count(row, topic);
        return count == 0 ? 0 : count / rowTotal(row);
    }

    public double[] topicTotals() {
        double[] totals = new double[topicCount];
        for (int entry = 0; entry < counts.length; entry++) {
            totals[topics.value(entry)] += counts[entry];
        }
        return totals;
    }

    public double[] row(int row) {
        double[] dense = new double[topicCount];
        addRow(row, 1, dense);
        return dense;
    }

    public double[] column(int topic) {
        double[] dense = new double[rowCount()];
        Arrays.setAll(dense, row -> count(row, topic));
        return dense;
    }

    /** Adds a multiple of a row to a vector over the topics. */
    public void addRow(int row, double weight, double[] sums) {
        for (int entry = topics.start(row); entry < topics.end(row); entry++) {
            sums[topics.value(entry)] += weight * counts[entry];
        }
    }

    public double dot(int row, double[] weights) {
        double sum = 0;
        for (int entry = topics.start(row); entry < topics.end(row); entry++) {
            sum += counts[entry] * weights[topics.value(entry)];
        }
        return sum;
    }

    /** For each topic, the rows with the highest counts, or all that have any where the limit is 0. */
    public List<Ranking> leaders(int limit) {
        IntLists columns = topics.transpose(topicCount);
        int[] next = columns.offsets().clone();
        double[] scores = new double[counts.length];
        for (int entry = 0; entry < counts.length; entry++) {
            scores[next[topics.value(entry)]++] = counts[entry];
        }
        return IntStream.range(0, topicCount)
                .mapToObj(topic -> Ranking.top(
                        columns.row(topic),
                        Arrays.copyOfRange(scores, columns.start(topic), columns.end(topic)),
                        limit))
                .toList();
    }

    /** The table with each row scaled to a sum of one. */
    public TopicWeights asShares() {
        float[] shares = new float[counts.length];
        for (int row = 0; row < rowCount(); row++) {
            double total = rowTotal(row);
            for (int entry = topics.start(row); entry < topics.end(row); entry++) {
                shares[entry] = (float) (counts[entry] / total);
            }
        }
        return new TopicWeights(topicCount, topics, shares);
    }

    /** A table with a row for each group: the sum of the rows of this table that the group lists. */
    public TopicWeights sumRows(IntLists groups) {
        var sums = new Builder(topicCount);
        for (int group = 0; group < groups.rowCount(); group++) {
            for (int member = groups.start(group); member < groups.end(group); member++) {
                sums.add(this, groups.value(member), 1);
            }
            sums.endRow();
        }
        return sums.build();
    }

    /** Collects rows in order, each in time proportional to its entries. */
    public static final class Builder {
        private final IntLists.Builder topics = new IntLists.Builder();
        private final FloatArrayList counts = new FloatArrayList();
        private final double[] row;
        private final BitSet used = new BitSet();

        public Builder(int topicCount) {
            row = new double[topicCount];
        }

        /** Adds to the row that the next {@link #endRow} closes. */
        public void add(int topic, double count) {
            if (count > 0) {
                row[topic] += count;
                used.set(topic);
            }
        }

        /** Adds a multiple of another table's row. */
        public void add(TopicWeights table, int tableRow, double weight) {
            for (int entry = table.topics.start(tableRow); entry < table.topics.end(tableRow); entry++) {
                add(table.topics.value(entry), weight * table.counts[entry]);
            }
        }

        public void endRow() {
            for (int topic = used.nextSetBit(0); topic >= 0; topic = used.nextSetBit(topic + 1)) {
                topics.add(topic);
                counts.add((float) row[topic]);
                row[topic] = 0;
            }
            used.clear();
            topics.endRow();
        }

        public TopicWeights build() {
            return new TopicWeights(row.length, topics.build(), counts.toFloatArray());
        }
    }
}

package org.ibid.core.topic;

import static org.ibid.core.topic.Kernel.LANES;

import java.util.Arrays;

/**
 * Draws topics in proportion to (n(row, k) + prior) · factor(k), for a batch of tokens. A token draws a lane of topics
 * by its total, then a topic within the lane, so nothing is summed across a vector until its last block.
 */
final class DenseDraw {
    /** For each token of the batch, the topic drawn. */
    final int[] topics;

    private final Kernel kernel;
    private final int topicCount;
    private final int width;

    /** For each distinct row, the running sums along each lane, and then the running sums of the lanes' totals. */
    private final float[] sums;

    private final int[] distinctRows;
    private final int[] starts;

    DenseDraw(int topicCount, int batchSize, Kernel kernel) {
        this.kernel = kernel;
        this.topicCount = topicCount;
        width = Kernel.width(topicCount);
        sums = new float[batchSize * (width + LANES)];
        distinctRows = new int[batchSize];
        starts = new int[batchSize];
        topics = new int[batchSize];
    }

    /** Draws for the tokens whose rows start at {@code rows[from]} and so on. Neighbours with one row share its sums. */
    void draw(int[] counts, int[] rows, int from, int count, float prior, float[] factor, Lottery lottery) {
        weigh(counts, findRuns(rows, from, count), prior, factor);
        pick(count, lottery);
    }

    /** Draws for tokens that all have the same row. */
    void drawAlike(int[] counts, int row, int count, float prior, float[] factor, Lottery lottery) {
        distinctRows[0] = row;
        Arrays.fill(starts, 0, count, 0);
        weigh(counts, 1, prior, factor);
        pick(count, lottery);
    }

    /** The total weight that a token was drawn from. */
    float mass(int token) {
        return sums[starts[token] + width + LANES - 1];
    }

    private int findRuns(int[] rows, int from, int count) {
        int run = -1;
        int previous = -1;
        for (int i = 0; i < count; i++) {
            int row = rows[from + i];
            run += ((row - previous) | (previous - row)) >>> 31;
            distinctRows[run] = row;
            starts[i] = run * (width + LANES);
            previous = row;
        }
        return run + 1;
    }

    private void weigh(int[] counts, int runs, float prior, float[] factor) {
        for (int run = 0; run < runs; run++) {
            kernel.sumLanes(counts, distinctRows[run], prior, factor, sums, run * (width + LANES));
        }
        for (int run = 0; run < runs; run++) {
            int end = run * (width + LANES) + width;
            float sum = 0;
            for (int lane = 0; lane < LANES; lane++) {
                sum += sums[end - LANES + lane];
                sums[end + lane] = sum;
            }
        }
    }

    private void pick(int count, Lottery lottery) {
        for (int i = 0; i < count; i++) {
            topics[i] = starts[i] + width;
        }
        lottery.draw(sums, LANES, 1, topics, count);
        for (int i = 0; i < count; i++) {
            topics[i] -= width;
        }
        lottery.draw(sums, width / LANES, LANES, topics, count);
        for (int i = 0; i < count; i++) {
            // Only weights that underflow could lead into the padding.
            topics[i] = Math.min(topics[i] - starts[i], topicCount - 1);
        }
    }
}

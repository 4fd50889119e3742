package org.ibid.core.topic;

import static org.ibid.core.topic.Kernel.LANES;

import java.util.Arrays;

/**
 * Draws topics in proportion to (n(row, k) + prior) · factor(k), for a batch of tokens. A token draws a lane of topics
 * by its total, then a topic within the lane, so nothing is summed across a vector until its last block.
 */
final class DenseDraw {
    private final Kernel kernel;
    private final Lottery lottery;
    private final int topicCount;
    private final int width;

    /** For each run, the running sums along each lane, and then the running sums of the lanes' totals. */
    private final float[] sums;

    private final int[] runRows;

    /** For each token, where the sums of its run start. */
    private final int[] starts;

    private final int[] positions;

    DenseDraw(int topicCount, int batchSize, Kernel kernel, Lottery lottery) {
        this.kernel = kernel;
        this.lottery = lottery;
        this.topicCount = topicCount;
        width = Kernel.width(topicCount);
        sums = new float[(batchSize + Kernel.GROUP) * (width + LANES)];
        runRows = new int[batchSize + Kernel.GROUP];
        starts = new int[batchSize];
        positions = new int[Kernel.width(batchSize)];
    }

    /** Takes up the tokens whose rows start at {@code rows[from]} and so on. Neighbours with one row are a run. */
    void weigh(int[] counts, int[] rows, int from, int count, float prior, float[] factor) {
        sum(counts, findRuns(rows, from, count), prior, factor);
    }

    /** Takes up tokens that all have the same row. */
    void weighAlike(int[] counts, int row, int count, float prior, float[] factor) {
        Arrays.fill(runRows, 0, Kernel.GROUP, row);
        Arrays.fill(starts, 0, count, 0);
        sum(counts, 1, prior, factor);
    }

    /** The total weight of the batch's token {@code i}. */
    float mass(int i) {
        return sums[starts[i] + width + LANES - 1];
    }

    /** Draws the topics of the whole batch, into {@code topics[from]} and so on. */
    void drawAll(char[] topics, int from, int count) {
        for (int i = 0; i < count; i++) {
            positions[i] = starts[i] + width;
        }
        lottery.drawAll(sums, LANES, 1, positions, count);
        for (int i = 0; i < count; i++) {
            positions[i] -= width;
        }
        lottery.drawAll(sums, width / LANES, LANES, positions, count);
        for (int i = 0; i < count; i++) {
            topics[from + i] = (char) topicAt(positions[i], i);
        }
    }

    /** Draws the topic of the batch's token {@code i}. */
    int draw(int i) {
        int lane = lottery.draw(sums, LANES, 1, starts[i] + width) - width;
        return topicAt(lottery.draw(sums, width / LANES, LANES, lane), i);
    }

    /** Only weights that underflow could lead into the padding. */
    private int topicAt(int position, int i) {
        return Math.min(position - starts[i], topicCount - 1);
    }

    private int findRuns(int[] rows, int from, int count) {
        int run = -1;
        int previous = -1;
        int next = rows[from];
        for (int i = 0; i < count; i++) {
            int row = next;
            next = rows[from + i + 1];
            run += ((row - previous) | (previous - row)) >>> 31;
            runRows[run] = row;
            starts[i] = run * (width + LANES);
            previous = row;
        }
        return run + 1;
    }

    private void sum(int[] counts, int runs, float prior, float[] factor) {
        kernel.sumLanes(counts, runRows, runs, prior, factor, sums);
        for (int run = 0; run < runs; run++) {
            int end = run * (width + LANES) + width;
            float sum = 0;
            for (int lane = 0; lane < LANES; lane++) {
                sum += sums[end - LANES + lane];
                sums[end + lane] = sum;
            }
        }
    }
}

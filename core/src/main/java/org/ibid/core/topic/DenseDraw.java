package org.ibid.core.topic;

import static org.ibid.core.topic.Kernel.LANES;

/**
 * Draws topics in proportion to (n(row, k) + prior) · factor(k), for a batch of tokens. A token draws a lane of topics
 * by its total, then a topic within the lane, so nothing is summed across a vector until its last block.
 */
final class DenseDraw {
    /** So many running sums stay in the processor's caches, and they are enough to keep the loops long. */
    private static final int MOST_SUMS = 12_000;

    private final Kernel kernel;
    private final Lottery lottery;
    private final int topicCount;
    private final int width;
    private final int stride;

    /** For each row, the running sums along each lane, and then the running sums of the lanes' totals. */
    private final float[] sums;

    private final int[] positions;

    DenseDraw(int topicCount, Kernel kernel, Lottery lottery) {
        this.kernel = kernel;
        this.lottery = lottery;
        this.topicCount = topicCount;
        width = Kernel.width(topicCount);
        stride = width + LANES;
        positions = new int[Kernel.width(Math.ceilDiv(MOST_SUMS, stride))];
        sums = new float[positions.length * stride];
    }

    /** The most rows that can be weighed at once. */
    int capacity() {
        return positions.length;
    }

    /** Takes up the rows that start at {@code rows[from]} and so on. */
    void weigh(int[] counts, int[] rows, int from, int count, float prior, float[] factor) {
        kernel.sumLanes(counts, rows, from, count, prior, factor, sums);
        for (int i = 0; i < count; i++) {
            int end = i * stride + width;
            float sum = 0;
            for (int lane = 0; lane < LANES; lane++) {
                sum += sums[end - LANES + lane];
                sums[end + lane] = sum;
            }
        }
    }

    /** The total weight of the row {@code i} of those taken up. */
    float mass(int i) {
        return sums[i * stride + stride - 1];
    }

    /** Draws a topic from each row, into {@code topics[from]} and so on. */
    void drawAll(char[] topics, int from, int count) {
        for (int i = 0; i < count; i++) {
            positions[i] = i * stride + width;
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

    /** Draws a topic from the row {@code i}. */
    int draw(int i) {
        int lane = lottery.draw(sums, LANES, 1, i * stride + width) - width;
        return topicAt(lottery.draw(sums, width / LANES, LANES, lane), i);
    }

    /** Only weights that underflow could lead into the padding. */
    private int topicAt(int position, int i) {
        return Math.min(position - i * stride, topicCount - 1);
    }
}

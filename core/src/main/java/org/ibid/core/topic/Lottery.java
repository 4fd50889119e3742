package org.ibid.core.topic;

import java.util.Arrays;

/** Draws from running sums of weights. */
final class Lottery {
    // Knuth's 64-bit linear congruential generator. Only its high bits are used, and a step is two instructions.
    private static final long MULTIPLIER = 6364136223846793005L;
    private static final long INCREMENT = 1442695040888963407L;

    private final Kernel kernel;
    private final float[] tickets;
    private long state;

    Lottery(int batchSize, Kernel kernel) {
        this.kernel = kernel;
        tickets = new float[Kernel.width(batchSize)];
    }

    void seed(long seed) {
        state = seed;
    }

    /** Uniform in [0, total). */
    float ticket(float total) {
        return (next() >>> 8) * 0x1p-24f * total;
    }

    private int next() {
        state = state * MULTIPLIER + INCREMENT;
        return (int) (state >>> Integer.SIZE);
    }

    /**
     * The position of the running sum that a ticket falls on, which is the first one above it.
     *
     * @param choices the number of running sums that start at {@code first}
     * @param stride the distance from one running sum to the next
     */
    static int find(float[] sums, int choices, int stride, int first, float ticket) {
        int position = first;
        for (int left = choices; left > 1; left -= left / 2) {
            int jump = left / 2 * stride;
            position += jump & maskAtMost(sums[position + jump - stride], ticket);
        }
        return position;
    }

    /** All ones or all zeros. Floats that are not negative are ordered as their bits are, so this needs no branch. */
    static int maskAtMost(float sum, float ticket) {
        return ~(Float.floatToRawIntBits(ticket) - Float.floatToRawIntBits(sum)) >> 31;
    }

    /** The position of a running sum, drawn by its weight. */
    int draw(float[] sums, int choices, int stride, int first) {
        return find(sums, choices, stride, first, ticket(sums[first + (choices - 1) * stride]));
    }

    /**
     * Draws for a whole batch, whose binary searches go step by step together.
     *
     * @param positions the first position of each token, and afterwards the one drawn; padded to whole blocks
     */
    void drawAll(float[] sums, int choices, int stride, int[] positions, int count) {
        if (choices > 1) {
            int padded = Kernel.width(count);
            Arrays.fill(positions, count, padded, positions[0]);
            kernel.randomize(next(), tickets, padded);
            kernel.scale(sums, (choices - 1) * stride, positions, tickets, padded);
            for (int left = choices; left > 1; left -= left / 2) {
                int jump = left / 2 * stride;
                kernel.bisect(sums, jump - stride, jump, positions, tickets, padded);
            }
        }
    }
}

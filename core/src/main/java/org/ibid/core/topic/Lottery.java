package org.ibid.core.topic;

/** Draws from running sums of weights, for all tokens of a batch at once. */
final class Lottery {
    // Knuth's 64-bit linear congruential generator. Only its top 24 bits are used, and a draw takes two instructions.
    private static final long MULTIPLIER = 6364136223846793005L;
    private static final long INCREMENT = 1442695040888963407L;

    private final int[] tickets;
    private long state;

    Lottery(int batchSize) {
        tickets = new int[batchSize];
    }

    void seed(long seed) {
        state = seed;
    }

    /** Uniform in [0, 1). */
    float next() {
        state = state * MULTIPLIER + INCREMENT;
        return (int) (state >>> 40) * 0x1p-24f;
    }

    /**
     * Moves each position from the first of some running sums to one that is drawn by its weight.
     *
     * @param choices the number of running sums that start at each position
     * @param stride the distance from one running sum to the next
     */
    void draw(float[] sums, int choices, int stride, int[] positions, int count) {
        if (choices > 1) {
            int last = (choices - 1) * stride;
            for (int i = 0; i < count; i++) {
                tickets[i] = Float.floatToRawIntBits(next() * sums[positions[i] + last]);
            }
            for (int left = choices; left > 1; left -= left / 2) {
                bisect(sums, left / 2 * stride, stride, positions, count);
            }
        }
    }

    /**
     * One step of every binary search, so that none waits for its own last step. Floats that are not negative are
     * ordered as their bits are, which gives a comparison with no branch to mispredict.
     */
    private void bisect(float[] sums, int jump, int stride, int[] positions, int count) {
        int probe = jump - stride;
        for (int i = 0; i < count; i++) {
            int position = positions[i];
            int below = (tickets[i] - Float.floatToRawIntBits(sums[position + probe])) >> 31;
            positions[i] = position + (jump & ~below);
        }
    }
}

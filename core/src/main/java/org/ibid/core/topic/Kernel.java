package org.ibid.core.topic;

/**
 * The loops that run over all topics, or over all tokens of a batch. Rows are padded to whole blocks of {@link #LANES} topics.
 *
 * <p>Every implementation does the same arithmetic in the same order, so a model does not depend on the processor.
 */
interface Kernel {
    int LANES = 8;

    /** The hash multiplies by these in turn, and folds its high bits onto the low ones in between. */
    int FIRST_MIXER = 0x9E3779B9;

    int SECOND_MIXER = 0x85EBCA6B;
    int THIRD_MIXER = 0xC2B2AE35;

    /** The vector kernel if the JVM has the Vector API, whose classes do not load otherwise. */
    static Kernel fastest() {
        boolean hasVectors =
                ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent();
        return hasVectors ? new VectorKernel() : new ScalarKernel();
    }

    /** The length of a padded row. */
    static int width(int topicCount) {
        return Math.ceilDiv(topicCount, LANES) * LANES;
    }

    /** Σ counts[row + k] */
    int total(int[] counts, int row, int width);

    /** sums[next + k] = sums[row + k] + (counts[row + k] + alpha[k]) · scale */
    void addOwner(int[] counts, int row, float[] alpha, float scale, float[] sums, int next);

    /** quotients[k] = weights[row + k] / (totals[k] + prior) */
    void divide(float[] weights, int row, int[] totals, float prior, float[] quotients);

    /**
     * For {@code count} rows from {@code rows[from]}: sums[k] = sums[k − LANES] + (counts[row + k] + prior) · factor[k].
     * The sums of one row start a padded row and one block after those of the row before.
     */
    void sumLanes(int[] counts, int[] rows, int from, int count, float prior, float[] factor, float[] sums);

    // The loops below run over the tokens of a batch, and count is a whole number of blocks.

    /** tickets[i] = a hash of key and i, uniform in [0, 1) */
    void randomize(int key, float[] tickets, int count);

    /** tickets[i] ·= sums[positions[i] + offset] */
    void scale(float[] sums, int offset, int[] positions, float[] tickets, int count);

    /** positions[i] += jump, where sums[positions[i] + offset] ≤ tickets[i] */
    void bisect(float[] sums, int offset, int jump, int[] positions, float[] tickets, int count);
}

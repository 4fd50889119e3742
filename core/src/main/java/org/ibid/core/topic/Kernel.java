package org.ibid.core.topic;

/**
 * The loops that run over all topics. Rows are padded to whole blocks of {@link #LANES} topics.
 *
 * <p>Every implementation does the same arithmetic in the same order, so a model does not depend on the processor.
 */
interface Kernel {
    int LANES = 8;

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

    /** sums[next + k] = sums[row + k] + (counts[row + k] + alpha[k]) · scale */
    void addOwner(int[] counts, int row, float[] alpha, float scale, float[] sums, int next);

    /** quotients[k] = weights[row + k] / (totals[k] + prior) */
    void divide(float[] weights, int row, int[] totals, float prior, float[] quotients);

    /** sums[at + k] = sums[at + k − LANES] + (counts[row + k] + prior) · factor[k], with each lane starting at 0 */
    void sumLanes(int[] counts, int row, float prior, float[] factor, float[] sums, int at);
}

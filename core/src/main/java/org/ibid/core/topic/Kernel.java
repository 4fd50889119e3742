package org.ibid.core.topic;

/**
 * The loops that run over all topics. Rows are padded to whole blocks of {@link #LANES} topics.
 *
 * <p>Every implementation gives the same bits, so a model does not depend on the processor.
 */
interface Kernel {
    int LANES = 16;

    /** Odd, so that all offsets take their turn before one is used again. */
    int OFFSET_STEP = 113;

    int LOW_HALF = 0xffff;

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

    /**
     * Runs a race for each of {@code count} rows from {@code rows[from]}. Topic k scores the short logs[row + k] +
     * factor[k] + strip[offset + k]. The offset moves on by {@link #OFFSET_STEP} before each race.
     *
     * @param offsets the number of offsets, which is a power of two
     * @param winners for each race, the highest of the ints that have a score in the high half and its k in the low
     * @return the last offset
     */
    int race(
            short[] logs,
            int[] rows,
            int from,
            int count,
            short[] factor,
            short[] strip,
            int offset,
            int offsets,
            int[] winners);

    /** sums[at + k] = first[firstRow + k] + second[secondRow + k] */
    void addLogs(short[] first, int firstRow, short[] second, int secondRow, short[] sums, int at, int width);

    /** logs[k] = {@link Logs#of}(weights[k]) */
    void logs(float[] weights, short[] logs);

    /** logs[k] = {@link Logs#of}(counts[k] + prior), with only the {@link Logs#leadingBits} of the count */
    void logs(int[] counts, int from, int to, float prior, short[] logs);

    /** Σ counts[row + k] */
    int total(int[] counts, int row, int width);

    /** A bit for each of up to 64 counts, none of them negative, which is set if the count is not zero. */
    long nonZeros(int[] counts, int from, int length);

    /** sums[k] += times · counts[row + k] */
    void addRow(int[] counts, int row, int times, int[] sums);

    /** sums[next + k] = sums[last + k] + (counts[row + k] + alpha[k]) · scale */
    void addOwner(int[] counts, int row, float[] alpha, float scale, float[] sums, int last, int next);

    /** quotients[k] = weights[row + k] / (totals[k] + prior), where the totals are the first row of a table's cells */
    void divide(float[] weights, int row, int[] totals, float prior, float[] quotients);
}

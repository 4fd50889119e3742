package org.ibid.core.topic;

/** The kernel for a JVM that was started without the Vector API. */
class ScalarKernel implements Kernel {
    @Override
    public int total(int[] counts, int row, int width) {
        int total = 0;
        for (int k = 0; k < width; k++) {
            total += counts[row + k];
        }
        return total;
    }

    @Override
    public void randomize(int key, float[] tickets, int count) {
        for (int i = 0; i < count; i++) {
            int bits = (key + i) * FIRST_MIXER;
            bits = (bits ^ (bits >>> 16)) * SECOND_MIXER;
            bits = (bits ^ (bits >>> 13)) * THIRD_MIXER;
            tickets[i] = (bits >>> 8) * 0x1p-24f;
        }
    }

    @Override
    public void scale(float[] sums, int offset, int[] positions, float[] tickets, int count) {
        for (int i = 0; i < count; i++) {
            tickets[i] *= sums[positions[i] + offset];
        }
    }

    @Override
    public void bisect(float[] sums, int offset, int jump, int[] positions, float[] tickets, int count) {
        for (int i = 0; i < count; i++) {
            positions[i] += jump & Lottery.maskAtMost(sums[positions[i] + offset], tickets[i]);
        }
    }

    @Override
    public void addOwner(int[] counts, int row, float[] alpha, float scale, float[] sums, int next) {
        for (int k = 0; k < alpha.length; k++) {
            sums[next + k] = sums[row + k] + (counts[row + k] + alpha[k]) * scale;
        }
    }

    @Override
    public void divide(float[] weights, int row, int[] totals, float prior, float[] quotients) {
        for (int k = 0; k < quotients.length; k++) {
            quotients[k] = weights[row + k] / (totals[k] + prior);
        }
    }

    @Override
    public void sumLanes(int[] counts, int[] rows, int from, int count, float prior, float[] factor, float[] sums) {
        float[] lanes = new float[LANES + factor.length];
        for (int i = 0; i < count; i++) {
            sumRow(counts, rows[from + i], prior, factor, lanes);
            System.arraycopy(lanes, LANES, sums, i * lanes.length, factor.length);
        }
    }

    /** The compiler turns this loop into vectors by itself, as long as all floats are at fixed distances from k. */
    private static void sumRow(int[] counts, int row, float prior, float[] factor, float[] lanes) {
        for (int k = 0; k < factor.length; k++) {
            lanes[k + LANES] = lanes[k] + (counts[row + k] + prior) * factor[k];
        }
    }
}

package org.ibid.core.topic;

/** The kernel for a JVM that was started without the Vector API. */
final class ScalarKernel implements Kernel {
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
    public void sumLanes(int[] counts, int row, float prior, float[] factor, float[] sums, int at) {
        for (int lane = 0; lane < LANES; lane += 4) {
            float first = 0;
            float second = 0;
            float third = 0;
            float fourth = 0;
            for (int k = lane; k < factor.length; k += LANES) {
                sums[at + k] = first += (counts[row + k] + prior) * factor[k];
                sums[at + k + 1] = second += (counts[row + k + 1] + prior) * factor[k + 1];
                sums[at + k + 2] = third += (counts[row + k + 2] + prior) * factor[k + 2];
                sums[at + k + 3] = fourth += (counts[row + k + 3] + prior) * factor[k + 3];
            }
        }
    }
}

package org.ibid.core.topic;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The kernel on vectors of 256 bits, or of 128 bits where the processor has no wider ones. */
final class VectorKernel implements Kernel {
    private static final VectorSpecies<Float> FLOATS =
            FloatVector.SPECIES_PREFERRED.length() >= LANES ? FloatVector.SPECIES_256 : FloatVector.SPECIES_128;
    private static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);
    private static final int STEP = FLOATS.length();

    @Override
    public void addOwner(int[] counts, int row, float[] alpha, float scale, float[] sums, int next) {
        for (int k = 0; k < alpha.length; k += STEP) {
            FloatVector share = load(counts, row + k).add(load(alpha, k)).mul(scale);
            load(sums, row + k).add(share).intoArray(sums, next + k);
        }
    }

    @Override
    public void divide(float[] weights, int row, int[] totals, float prior, float[] quotients) {
        for (int k = 0; k < quotients.length; k += STEP) {
            load(weights, row + k).div(load(totals, k).add(prior)).intoArray(quotients, k);
        }
    }

    @Override
    public void sumLanes(int[] counts, int row, float prior, float[] factor, float[] sums, int at) {
        for (int lane = 0; lane < LANES; lane += STEP) {
            FloatVector sum = FloatVector.zero(FLOATS);
            for (int k = lane; k < factor.length; k += LANES) {
                sum = sum.add(load(counts, row + k).add(prior).mul(load(factor, k)));
                sum.intoArray(sums, at + k);
            }
        }
    }

    private static FloatVector load(float[] values, int at) {
        return FloatVector.fromArray(FLOATS, values, at);
    }

    private static FloatVector load(int[] counts, int at) {
        return (FloatVector) IntVector.fromArray(INTS, counts, at).convertShape(VectorOperators.I2F, FLOATS, 0);
    }
}

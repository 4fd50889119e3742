package org.ibid.core.topic;

import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;

/** The kernel on vectors of 256 bits, or of 128 bits where the processor has no wider ones. */
final class VectorKernel implements Kernel {
    private static final VectorSpecies<Float> FLOATS =
            FloatVector.SPECIES_PREFERRED.length() >= LANES ? FloatVector.SPECIES_256 : FloatVector.SPECIES_128;
    private static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);
    private static final int STEP = FLOATS.length();

    /** Processors with only 128 bits have no gather, and the JVM's stand-in is far slower than a plain loop. */
    private static final boolean CAN_GATHER = STEP == LANES;

    private static final ScalarKernel SCALAR = new ScalarKernel();

    @Override
    public int total(int[] counts, int row, int width) {
        IntVector total = IntVector.zero(INTS);
        for (int k = 0; k < width; k += STEP) {
            total = total.add(IntVector.fromArray(INTS, counts, row + k));
        }
        return total.reduceLanes(ADD);
    }

    @Override
    public void randomize(int key, float[] tickets, int count) {
        IntVector lanes = IntVector.zero(INTS).addIndex(1);
        for (int i = 0; i < count; i += STEP) {
            IntVector bits = lanes.add(key + i).mul(FIRST_MIXER);
            bits = bits.lanewise(XOR, bits.lanewise(LSHR, 16)).mul(SECOND_MIXER);
            bits = bits.lanewise(XOR, bits.lanewise(LSHR, 13)).mul(THIRD_MIXER);
            floats(bits.lanewise(LSHR, 8)).mul(0x1p-24f).intoArray(tickets, i);
        }
    }

    @Override
    public void scale(float[] sums, int offset, int[] positions, float[] tickets, int count) {
        if (!CAN_GATHER) {
            SCALAR.scale(sums, offset, positions, tickets, count);
            return;
        }
        for (int i = 0; i < count; i += STEP) {
            FloatVector.fromArray(FLOATS, sums, offset, positions, i)
                    .mul(load(tickets, i))
                    .intoArray(tickets, i);
        }
    }

    @Override
    public void bisect(float[] sums, int offset, int jump, int[] positions, float[] tickets, int count) {
        if (!CAN_GATHER) {
            SCALAR.bisect(sums, offset, jump, positions, tickets, count);
            return;
        }
        for (int i = 0; i < count; i += STEP) {
            IntVector probes =
                    FloatVector.fromArray(FLOATS, sums, offset, positions, i).reinterpretAsInts();
            IntVector above = load(tickets, i).reinterpretAsInts().sub(probes).lanewise(ASHR, 31);
            IntVector.fromArray(INTS, positions, i)
                    .add(jump)
                    .sub(above.and(jump))
                    .intoArray(positions, i);
        }
    }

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
    public void sumLanes(int[] counts, int[] rows, int from, int count, float prior, float[] factor, float[] sums) {
        int stride = factor.length + LANES;
        for (int lane = 0; lane < LANES; lane += STEP) {
            int i = 0;
            for (; i + 4 <= count; i += 4) {
                sumFourRows(counts, rows, from + i, lane, prior, factor, sums, i * stride);
            }
            for (; i < count; i++) {
                sumRow(counts, rows[from + i], lane, prior, factor, sums, i * stride);
            }
        }
    }

    private static void sumRow(int[] counts, int row, int lane, float prior, float[] factor, float[] sums, int at) {
        FloatVector sum = FloatVector.zero(FLOATS);
        for (int k = lane; k < factor.length; k += LANES) {
            sum = sum.add(load(counts, row + k).add(prior).mul(load(factor, k)));
            sum.intoArray(sums, at + k);
        }
    }

    /** Rows that are read side by side wait for memory together. */
    private static void sumFourRows(
            int[] counts, int[] rows, int i, int lane, float prior, float[] factor, float[] sums, int at) {
        int stride = factor.length + LANES;
        int firstRow = rows[i];
        int secondRow = rows[i + 1];
        int thirdRow = rows[i + 2];
        int fourthRow = rows[i + 3];
        FloatVector priors = FloatVector.broadcast(FLOATS, prior);
        FloatVector first = FloatVector.zero(FLOATS);
        FloatVector second = first;
        FloatVector third = first;
        FloatVector fourth = first;
        for (int k = lane; k < factor.length; k += LANES) {
            FloatVector weights = load(factor, k);
            first = first.add(load(counts, firstRow + k).add(priors).mul(weights));
            second = second.add(load(counts, secondRow + k).add(priors).mul(weights));
            third = third.add(load(counts, thirdRow + k).add(priors).mul(weights));
            fourth = fourth.add(load(counts, fourthRow + k).add(priors).mul(weights));
            first.intoArray(sums, at + k);
            second.intoArray(sums, at + stride + k);
            third.intoArray(sums, at + 2 * stride + k);
            fourth.intoArray(sums, at + 3 * stride + k);
        }
    }

    private static FloatVector load(float[] values, int at) {
        return FloatVector.fromArray(FLOATS, values, at);
    }

    private static FloatVector load(int[] counts, int at) {
        return floats(IntVector.fromArray(INTS, counts, at));
    }

    private static FloatVector floats(IntVector values) {
        return (FloatVector) values.convertShape(I2F, FLOATS, 0);
    }
}

package org.ibid.core.topic;

import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.I2S;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.MAX;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorSpecies;

/** The kernel on vectors of 256 bits, or of 128 bits where the processor has no wider ones. */
final class VectorKernel implements Kernel {
    private static final boolean IS_WIDE = ShortVector.SPECIES_PREFERRED.length() >= LANES;
    private static final VectorSpecies<Short> SHORTS = IS_WIDE ? ShortVector.SPECIES_256 : ShortVector.SPECIES_128;
    private static final VectorSpecies<Short> NARROWED = IS_WIDE ? ShortVector.SPECIES_128 : ShortVector.SPECIES_64;
    private static final VectorSpecies<Float> FLOATS = SHORTS.withLanes(float.class);
    private static final VectorSpecies<Integer> INTS = SHORTS.withLanes(int.class);
    private static final int STEP = FLOATS.length();
    private static final int SHORT_STEP = SHORTS.length();

    @Override
    public int race(
            short[] logs,
            int[] rows,
            int from,
            int count,
            short[] factor,
            short[] strip,
            int offset,
            int offsets,
            int[] winners) {
        for (int i = 0; i < count; i++) {
            offset = (offset + OFFSET_STEP) & (offsets - 1);
            int row = rows[from + i];
            ShortVector best = ShortVector.broadcast(SHORTS, Short.MIN_VALUE);
            ShortVector leaders = ShortVector.zero(SHORTS);
            ShortVector topics = leaders.addIndex(1);
            for (int k = 0; k < factor.length; k += SHORT_STEP) {
                ShortVector scores = load(logs, row + k).add(load(factor, k)).add(load(strip, offset + k));
                leaders = topics.blend(leaders, best.compare(GT, scores));
                best = best.max(scores);
                topics = topics.add((short) SHORT_STEP);
            }
            IntVector scores = best.reinterpretAsInts();
            IntVector pairs = leaders.reinterpretAsInts();
            IntVector even = scores.lanewise(LSHL, Short.SIZE).or(pairs.and(LOW_HALF));
            IntVector odd = scores.and(~LOW_HALF).or(pairs.lanewise(LSHR, Short.SIZE));
            winners[i] = even.max(odd).reduceLanes(MAX);
        }
        return offset;
    }

    @Override
    public void addLogs(short[] first, int firstRow, short[] second, int secondRow, short[] sums, int at, int width) {
        for (int k = 0; k < width; k += SHORT_STEP) {
            load(first, firstRow + k).add(load(second, secondRow + k)).intoArray(sums, at + k);
        }
    }

    @Override
    public void logs(float[] weights, short[] logs) {
        for (int k = 0; k < logs.length; k += STEP) {
            storeLogs(load(weights, k), logs, k);
        }
    }

    @Override
    public void logs(int[] counts, int from, int to, float prior, short[] logs) {
        for (int k = from; k < to; k += STEP) {
            IntVector leading = load(counts, k).reinterpretAsInts().and(-1 << Logs.DROPPED_BITS);
            storeLogs(leading.reinterpretAsFloats().add(prior), logs, k);
        }
    }

    private static void storeLogs(FloatVector weights, short[] logs, int at) {
        IntVector bits = weights.reinterpretAsInts();
        FloatVector mantissa = bits.and(Logs.MANTISSA).or(Logs.BITS_OF_ONE).reinterpretAsFloats();
        FloatVector fraction = mantissa.mul(Logs.CUBE)
                .add(Logs.SQUARE)
                .mul(mantissa)
                .add(Logs.LINEAR)
                .mul(mantissa)
                .add(Logs.CONSTANT);
        IntVector wide = bits.lanewise(ASHR, Logs.MANTISSA_BITS)
                .lanewise(LSHL, Logs.FRACTION_BITS)
                .add(fraction.reinterpretAsInts());
        ((ShortVector) wide.convertShape(I2S, NARROWED, 0)).intoArray(logs, at);
    }

    @Override
    public int total(int[] counts, int row, int width) {
        IntVector total = IntVector.zero(INTS);
        for (int k = 0; k < width; k += STEP) {
            total = total.add(IntVector.fromArray(INTS, counts, row + k));
        }
        return total.reduceLanes(ADD);
    }

    @Override
    public long nonZeros(int[] counts, int from, int length) {
        long bits = 0;
        for (int k = 0; k < length; k += STEP) {
            bits |= IntVector.fromArray(INTS, counts, from + k).compare(GT, 0).toLong() << k;
        }
        return bits;
    }

    @Override
    public void addRow(int[] counts, int row, int times, int[] sums) {
        for (int k = 0; k < sums.length; k += STEP) {
            IntVector.fromArray(INTS, counts, row + k)
                    .mul(times)
                    .add(IntVector.fromArray(INTS, sums, k))
                    .intoArray(sums, k);
        }
    }

    @Override
    public void addOwner(int[] counts, int row, float[] alpha, float scale, float[] sums, int last, int next) {
        for (int k = 0; k < alpha.length; k += STEP) {
            FloatVector share = load(counts, row + k).add(load(alpha, k)).mul(scale);
            load(sums, last + k).add(share).intoArray(sums, next + k);
        }
    }

    @Override
    public void divide(float[] weights, int row, int[] totals, float prior, float[] quotients) {
        for (int k = 0; k < quotients.length; k += STEP) {
            load(weights, row + k).div(load(totals, k).add(prior)).intoArray(quotients, k);
        }
    }

    private static ShortVector load(short[] logs, int at) {
        return ShortVector.fromArray(SHORTS, logs, at);
    }

    private static FloatVector load(float[] values, int at) {
        return FloatVector.fromArray(FLOATS, values, at);
    }

    private static FloatVector load(int[] counts, int at) {
        return (FloatVector) IntVector.fromArray(INTS, counts, at).convertShape(I2F, FLOATS, 0);
    }
}

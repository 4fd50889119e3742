package org.ibid.core.topic;

import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;

import java.lang.foreign.MemorySegment;
import java.nio.ByteOrder;

/** The kernel for a JVM that was started without the Vector API. */
class ScalarKernel implements Kernel {
    /** Of two shorts that are read as one int, the one in the high half. */
    private static final int HIGH = ByteOrder.nativeOrder() == ByteOrder.LITTLE_ENDIAN ? 1 : 0;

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
        int[] highs = entrants(factor, HIGH);
        int[] lows = entrants(factor, 1 - HIGH);
        MemorySegment logPairs = MemorySegment.ofArray(logs);
        MemorySegment stripPairs = MemorySegment.ofArray(strip);
        for (int i = 0; i < count; i++) {
            offset = (offset + OFFSET_STEP) & (offsets - 1);
            winners[i] = race(
                    logPairs,
                    (long) Short.BYTES * rows[from + i],
                    highs,
                    lows,
                    stripPairs,
                    (long) Short.BYTES * offset);
        }
        return offset;
    }

    /** Every other topic, below its factor. */
    private static int[] entrants(short[] factor, int first) {
        int[] entrants = new int[factor.length / 2];
        for (int pair = 0; pair < entrants.length; pair++) {
            entrants[pair] = (factor[2 * pair + first] << Short.SIZE) | (2 * pair + first);
        }
        return entrants;
    }

    /** The compiler turns a maximum of ints into vectors by itself, but not one of shorts. So they are read in pairs. */
    private static int race(MemorySegment logs, long row, int[] highs, int[] lows, MemorySegment strip, long offset) {
        int best = Integer.MIN_VALUE;
        for (int pair = 0; pair < highs.length; pair++) {
            int weights = logs.get(JAVA_INT_UNALIGNED, row + (long) Integer.BYTES * pair);
            int speeds = strip.get(JAVA_INT_UNALIGNED, offset + (long) Integer.BYTES * pair);
            int high = (weights & ~LOW_HALF) + (speeds & ~LOW_HALF) + highs[pair];
            int low = ((weights + speeds) << Short.SIZE) + lows[pair];
            best = Math.max(best, Math.max(high, low));
        }
        return best;
    }

    @Override
    public void addLogs(short[] first, int firstRow, short[] second, int secondRow, short[] sums, int at, int width) {
        for (int k = 0; k < width; k++) {
            sums[at + k] = (short) (first[firstRow + k] + second[secondRow + k]);
        }
    }

    @Override
    public void logs(float[] weights, short[] logs) {
        for (int k = 0; k < logs.length; k++) {
            logs[k] = Logs.of(weights[k]);
        }
    }

    @Override
    public void logs(int[] counts, int from, int to, float prior, short[] logs) {
        for (int k = from; k < to; k++) {
            logs[k] = Logs.of(Logs.count(Logs.leadingBits(counts[k])) + prior);
        }
    }

    @Override
    public int total(int[] counts, int row, int width) {
        int total = 0;
        for (int k = 0; k < width; k++) {
            total += counts[row + k];
        }
        return total;
    }

    @Override
    public long nonZeros(int[] counts, int from, int length) {
        long bits = 0;
        for (int k = 0; k < length; k++) {
            bits |= (long) Integer.signum(counts[from + k]) << k;
        }
        return bits;
    }

    @Override
    public void addRow(int[] counts, int row, int times, int[] sums) {
        for (int k = 0; k < sums.length; k++) {
            sums[k] += times * counts[row + k];
        }
    }

    @Override
    public void addOwner(int[] counts, int row, float[] alpha, float scale, float[] sums, int last, int next) {
        for (int k = 0; k < alpha.length; k++) {
            sums[next + k] = sums[last + k] + (counts[row + k] + alpha[k]) * scale;
        }
    }

    @Override
    public void divide(float[] weights, int row, int[] totals, float prior, float[] quotients) {
        for (int k = 0; k < quotients.length; k++) {
            quotients[k] = weights[row + k] / (totals[k] + prior);
        }
    }
}

package org.ibid.core.graph;

import java.util.stream.IntStream;

/** Runs a loop on all cores. The blocks do not depend on the number of cores, and so neither does any rounding. */
final class Blocks {
    private static final int LENGTH = 1 << 13;

    /** Shorter loops end before other threads would have started. */
    private static final int FEWEST_TO_SHARE = 16;

    private Blocks() {}

    /** Works on the indices from {@code from} up to {@code to}, and returns its part of a sum. */
    @FunctionalInterface
    interface Body {
        double run(int from, int to);
    }

    static double sum(int length, Body body) {
        double[] parts = new double[Math.ceilDiv(length, LENGTH)];
        IntStream blocks = IntStream.range(0, parts.length);
        (parts.length < FEWEST_TO_SHARE ? blocks : blocks.parallel())
                .forEach(block -> parts[block] = body.run(block * LENGTH, Math.min(length, (block + 1) * LENGTH)));
        double sum = 0;
        for (double part : parts) {
            sum += part;
        }
        return sum;
    }

    static double dot(double[] a, double[] b) {
        return sum(a.length, (from, to) -> {
            double sum = 0;
            for (int i = from; i < to; i++) {
                sum += a[i] * b[i];
            }
            return sum;
        });
    }
}

package org.ibid.core.topic;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.function.DoubleUnaryOperator;

/** A bag of counts. Most are small, and a costly function of those is worked out once for each value. */
final class Histogram {
    private final int[] small = new int[256];
    private final IntArrayList large = new IntArrayList();

    void add(int count) {
        if (count < small.length) {
            small[count]++;
        } else {
            large.add(count);
        }
    }

    /** Σ f(base + n) − f(base) over the counts n. */
    double rise(DoubleUnaryOperator f, double base) {
        double floor = base > 0 ? f.applyAsDouble(base) : 0;
        double sum = 0;
        for (int count = 1; count < small.length; count++) {
            if (small[count] > 0) {
                sum += small[count] * (f.applyAsDouble(base + count) - floor);
            }
        }
        for (int i = 0; i < large.size(); i++) {
            sum += f.applyAsDouble(base + large.getInt(i)) - floor;
        }
        return sum;
    }
}

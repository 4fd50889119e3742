package org.ibid.engine.rank;

import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;

/**
 * The works or people that one query may return, with a value of each named feature for each of them.
 *
 * <p>A feature is named {@code group.name}, as in {@code kernel.laplacian}; an ablation removes one group at a time. A
 * feature that a query cannot compute is left out, and then favours nobody. Only differences within a query count, and
 * weights carry over between corpora when features are free of scale, as logarithms and ratios are.
 */
public final class Candidates {
    private final int[] items;
    private final SortedMap<String, double[]> features = new TreeMap<>();

    /** Takes distinct items. */
    public Candidates(int[] items) {
        this.items = items;
    }

    public int[] items() {
        return items;
    }

    public int size() {
        return items.length;
    }

    /** Adds a feature with one value for each item, in the items' order. */
    public Candidates add(String feature, double[] values) {
        if (values.length != items.length) {
            throw new IllegalArgumentException(feature + " needs one value for each candidate");
        }
        for (double value : values) {
            if (!Double.isFinite(value)) {
                throw new IllegalArgumentException(feature + " has the value " + value);
            }
        }
        features.put(feature, values);
        return this;
    }

    /** Adds a feature as a function of the item. */
    public Candidates add(String feature, IntToDoubleFunction valueOfItem) {
        return add(feature, Arrays.stream(items).mapToDouble(valueOfItem).toArray());
    }

    /** Adds log(1 + x / (floor · max x)) for a score x ≥ 0: its logarithm, free of scale and level below the floor. */
    public Candidates addLogRatio(String feature, double floor, IntToDoubleFunction scoreOfItem) {
        double[] values = Arrays.stream(items).mapToDouble(scoreOfItem).toArray();
        double unit = floor * Arrays.stream(values).max().orElse(0);
        Arrays.setAll(values, position -> unit > 0 ? Math.log1p(Math.max(0, values[position]) / unit) : 0);
        return add(feature, values);
    }

    /** Each feature's values, in the items' order. */
    public Map<String, double[]> features() {
        return Collections.unmodifiableMap(features);
    }

    static String groupOf(String feature) {
        return feature.split("\\.", 2)[0];
    }
}

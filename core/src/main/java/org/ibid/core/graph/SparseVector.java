package org.ibid.core.graph;

import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import it.unimi.dsi.fastutil.ints.Int2DoubleMaps;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import org.ibid.core.corpus.Ranking;

/** A value for each work, zero for most: seeds with their weights, or the scores near them. Not for many threads to write. */
public final class SparseVector {
    private final Int2DoubleOpenHashMap entries = new Int2DoubleOpenHashMap();

    /** Receives an entry. */
    @FunctionalInterface
    public interface EntryConsumer {
        void accept(int work, double value);
    }

    /** Gives an entry its new value. */
    @FunctionalInterface
    public interface EntryFunction {
        double apply(int work, double value);
    }

    /** The vector that is 1 at some distinct works. */
    public static SparseVector ones(int... works) {
        var vector = new SparseVector();
        for (int work : works) {
            vector.add(work, 1);
        }
        return vector;
    }

    public static SparseVector of(Ranking ranking) {
        var vector = new SparseVector();
        vector.entries.ensureCapacity(ranking.size());
        for (int rank = 0; rank < ranking.size(); rank++) {
            vector.add(ranking.items()[rank], ranking.scores()[rank]);
        }
        return vector;
    }

    public void add(int work, double value) {
        entries.addTo(work, value);
    }

    /** Adds a multiple of another vector to this one, and returns this one. */
    public SparseVector add(double factor, SparseVector other) {
        entries.ensureCapacity(Math.max(size(), other.size()));
        other.forEach((work, value) -> add(work, factor * value));
        return this;
    }

    public double get(int work) {
        return entries.get(work);
    }

    /** The number of entries. */
    public int size() {
        return entries.size();
    }

    /** The works with an entry, in the order of {@link #values}. */
    public int[] works() {
        return entries.keySet().toIntArray();
    }

    public double[] values() {
        return entries.values().toDoubleArray();
    }

    public void forEach(EntryConsumer consumer) {
        for (Int2DoubleMap.Entry entry : Int2DoubleMaps.fastIterable(entries)) {
            consumer.accept(entry.getIntKey(), entry.getDoubleValue());
        }
    }

    /** A new vector with each entry changed, and without those that become zero. */
    public SparseVector map(EntryFunction function) {
        var mapped = new SparseVector();
        mapped.entries.ensureCapacity(size());
        forEach((work, value) -> {
            double changed = function.apply(work, value);
            if (changed != 0) {
                mapped.add(work, changed);
            }
        });
        return mapped;
    }

    /** The largest entries, where ties break by work. It is this vector itself if the count is 0 or leaves none out. */
    public SparseVector largest(int count) {
        return count == 0 || count >= size() ? this : of(Ranking.top(works(), values(), count));
    }

    public double sum() {
        return entries.values().doubleStream().sum();
    }

    /** The largest entry, or 1 where none is positive, so that it is safe to divide by. */
    public double max() {
        return entries.values().doubleStream().filter(value -> value > 0).max().orElse(1);
    }

    public double[] toDense(int length) {
        double[] dense = new double[length];
        forEach((work, value) -> dense[work] = value);
        return dense;
    }
}

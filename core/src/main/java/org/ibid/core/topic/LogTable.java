package org.ibid.core.topic;

/** The counts of what topics emit, words or targets. Beside each count n it keeps the {@link Logs logarithm} of n + prior. */
final class LogTable extends CountTable {
    /** At the same positions as the {@link #cells}. Those of the totals are not kept up. */
    final short[] logs;

    /** For each {@linkplain Logs#leadingBits count}, its logarithm with the prior. */
    private final short[] lookUp = new short[Logs.leadingBits(Integer.MAX_VALUE) + 1];

    private float prior;

    LogTable(RowLayout layout, Kernel kernel) {
        super(layout, kernel);
        logs = new short[cells.length];
    }

    void setPrior(float newPrior) {
        if (newPrior != prior) {
            prior = newPrior;
            lookUp[0] = Logs.of(prior);
            for (int bits = Logs.leadingBits(1); bits < lookUp.length; bits++) {
                lookUp[bits] = Logs.of(Logs.count(bits) + prior);
            }
            written(0, cells.length);
        }
    }

    float prior() {
        return prior;
    }

    /** The prior of a topic's total. */
    float priorSum() {
        return prior * layout.rowCount();
    }

    @Override
    void put(int cell, int count) {
        cells[cell] = count;
        logs[cell] = lookUp[Logs.leadingBits(count)];
    }

    @Override
    void written(int from, int to) {
        kernel.logs(cells, from, to, prior, logs);
    }

    /** Adds the tokens in some slots to their rows and to the totals, or takes them out. */
    void count(int[] rows, char[] topics, int from, int to, int change) {
        // The compiler would read fields again after each write.
        int[] counts = cells;
        short[] kept = logs;
        short[] known = lookUp;
        for (int slot = from; slot < to; slot++) {
            int topic = topics[slot];
            int cell = rows[slot] + topic;
            int count = counts[cell] + change;
            counts[cell] = count;
            kept[cell] = known[Logs.leadingBits(count)];
            counts[RowLayout.TOTALS + topic] += change;
        }
    }
}

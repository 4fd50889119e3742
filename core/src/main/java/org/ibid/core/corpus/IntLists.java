package org.ibid.core.corpus;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.Serializable;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Many lists of ints in two flat arrays (compressed sparse rows). Row {@code r} is {@code values[offsets[r]]} up to,
 * but not including, {@code values[offsets[r + 1]]}.
 *
 * <p>The arrays are shared, not copied, so that hot loops can index them. Nobody may write to them.
 */
public record IntLists(int[] offsets, int[] values) implements Serializable {
    public IntLists {
        if (offsets.length == 0 || offsets[0] != 0 || offsets[offsets.length - 1] != values.length) {
            throw new IllegalArgumentException("Offsets must run from 0 to the number of values");
        }
    }

    public static IntLists of(int[]... rows) {
        Builder builder = new Builder();
        for (int[] row : rows) {
            builder.addRow(row);
        }
        return builder.build();
    }

    public int rowCount() {
        return offsets.length - 1;
    }

    public int valueCount() {
        return values.length;
    }

    public int start(int row) {
        return offsets[row];
    }

    public int end(int row) {
        return offsets[row + 1];
    }

    public int length(int row) {
        return end(row) - start(row);
    }

    /** The length of the longest row, or zero if there is none. */
    public int longestLength() {
        return IntStream.range(0, rowCount()).map(this::length).max().orElse(0);
    }

    public int value(int position) {
        return values[position];
    }

    /** A copy of one row. */
    public int[] row(int row) {
        return Arrays.copyOfRange(values, start(row), end(row));
    }

    /** For each value below {@code columnCount}, how often it occurs. */
    public int[] frequencies(int columnCount) {
        int[] frequencies = new int[columnCount];
        for (int value : values) {
            frequencies[value]++;
        }
        return frequencies;
    }

    /** Of each row, the first occurrence of each wanted value. All values are below {@code columnCount}. */
    public IntLists distinct(int columnCount, IntPredicate isWanted) {
        Builder distinct = new Builder();
        int[] seenBefore = new int[columnCount];
        for (int row = 0; row < rowCount(); row++) {
            for (int position = start(row); position < end(row); position++) {
                int value = values[position];
                if (isWanted.test(value) && seenBefore[value] <= row) {
                    seenBefore[value] = row + 1;
                    distinct.add(value);
                }
            }
            distinct.endRow();
        }
        return distinct.build();
    }

    /** For each value below {@code columnCount}, the rows that hold it, in ascending order. */
    public IntLists transpose(int columnCount) {
        int[] starts = new int[columnCount + 1];
        for (int value : values) {
            starts[value + 1]++;
        }
        for (int column = 0; column < columnCount; column++) {
            starts[column + 1] += starts[column];
        }
        int[] next = Arrays.copyOf(starts, columnCount);
        int[] rows = new int[values.length];
        for (int row = 0; row < rowCount(); row++) {
            for (int position = start(row); position < end(row); position++) {
                rows[next[values[position]]++] = row;
            }
        }
        return new IntLists(starts, rows);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof IntLists that
                && Arrays.equals(offsets, that.offsets)
                && Arrays.equals(values, that.values);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(offsets) + Arrays.hashCode(values);
    }

    /** Collects rows in order. */
    public static final class Builder {
        private final IntArrayList offsets = IntArrayList.of(0);
        private final IntArrayList values = new IntArrayList();

        /** Appends to the row that the next {@link #endRow} closes. */
        public void add(int value) {
            values.add(value);
        }

        public void endRow() {
            offsets.add(values.size());
        }

        public void addRow(int... row) {
            values.addElements(values.size(), row);
            endRow();
        }

        public IntLists build() {
            return new IntLists(offsets.toIntArray(), values.toIntArray());
        }
    }
}

package org.ibid.core.graph;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Textbook dense algebra, as an independent answer. */
record Dense(double[][] entries) {
    interface Entries {
        double at(int row, int column);
    }

    static Dense of(int size, Entries entries) {
        return new Dense(IntStream.range(0, size)
                .mapToObj(row -> IntStream.range(0, size)
                        .mapToDouble(column -> entries.at(row, column))
                        .toArray())
                .toArray(double[][]::new));
    }

    static Dense identity(int size) {
        return of(size, (row, column) -> row == column ? 1 : 0);
    }

    int size() {
        return entries.length;
    }

    Dense transpose() {
        return of(size(), (row, column) -> entries[column][row]);
    }

    Dense plus(double factor, Dense other) {
        return of(size(), (row, column) -> entries[row][column] + factor * other.entries[row][column]);
    }

    Dense times(Dense other) {
        return new Dense(Arrays.stream(entries).map(other.transpose()::times).toArray(double[][]::new));
    }

    double[] times(double[] x) {
        return Arrays.stream(entries)
                .mapToDouble(row -> IntStream.range(0, x.length)
                        .mapToDouble(i -> row[i] * x[i])
                        .sum())
                .toArray();
    }

    /** The diagonal matrix of the row sums. */
    Dense degrees() {
        return of(
                size(),
                (row, column) -> row == column ? Arrays.stream(entries[row]).sum() : 0);
    }

    /** Gauss-Jordan elimination. The matrices here are definite or diagonally dominant, so it needs no pivoting. */
    double[] solve(double[] b) {
        double[][] rows = plus(0, this).entries;
        double[] x = b.clone();
        for (int pivot = 0; pivot < size(); pivot++) {
            for (int row = 0; row < size(); row++) {
                double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
                for (int column = 0; column < size(); column++) {
                    rows[row][column] -= factor * rows[pivot][column];
                }
                x[row] -= factor * x[pivot];
            }
        }
        Arrays.setAll(x, row -> x[row] / rows[row][row]);
        return x;
    }

    /** Whether Cholesky elimination meets only positive pivots. */
    boolean isPositiveDefinite() {
        if (size() == 0) {
            return true;
        }
        double pivot = entries[0][0];
        return pivot > 0
                && of(size() - 1, (i, j) -> entries[i + 1][j + 1] - entries[i + 1][0] * entries[0][j + 1] / pivot)
                        .isPositiveDefinite();
    }
}

package org.ibid.core.graph;

import java.util.Arrays;
import org.ibid.core.corpus.IntLists;
import org.jspecify.annotations.Nullable;

/**
 * A square matrix by rows.
 *
 * @param weights the entry at each position of the rows, or null where all entries are 1
 */
record SparseMatrix(IntLists rows, double @Nullable [] weights) {
    /** The transpose, given its pattern with ascending rows. */
    SparseMatrix transposeInto(IntLists columns) {
        if (weights == null) {
            return new SparseMatrix(columns, null);
        }
        int[] next = columns.offsets().clone();
        double[] moved = new double[weights.length];
        for (int position = 0; position < weights.length; position++) {
            moved[next[rows.value(position)]++] = weights[position];
        }
        return new SparseMatrix(columns, moved);
    }

    int size() {
        return rows.rowCount();
    }

    double weight(int position) {
        return weights == null ? 1 : weights[position];
    }

    double rowSum(int row) {
        return weights == null
                ? rows.length(row)
                : Arrays.stream(weights, rows.start(row), rows.end(row)).sum();
    }

    double rowSquares(int row) {
        return weights == null
                ? rows.length(row)
                : Arrays.stream(weights, rows.start(row), rows.end(row))
                        .map(weight -> weight * weight)
                        .sum();
    }

    double rowTimes(int row, double[] x) {
        int[] columns = rows.values();
        int end = rows.end(row);
        double sum = 0;
        if (weights == null) {
            for (int position = rows.start(row); position < end; position++) {
                sum += x[columns[position]];
            }
        } else {
            for (int position = rows.start(row); position < end; position++) {
                sum += weights[position] * x[columns[position]];
            }
        }
        return sum;
    }

    void multiply(double[] x, double[] product) {
        Blocks.sum(size(), (from, to) -> {
            for (int row = from; row < to; row++) {
                product[row] = rowTimes(row, x);
            }
            return 0;
        });
    }

    /** The sum of the rows, each times its entry of x: the transpose times x, at the cost of those rows alone. */
    SparseVector combineRows(SparseVector x) {
        var sum = new SparseVector();
        x.forEach((row, factor) -> addRow(row, factor, sum));
        return sum;
    }

    void addRow(int row, double factor, SparseVector sum) {
        for (int position = rows.start(row); position < rows.end(row); position++) {
            sum.add(rows.value(position), factor * weight(position));
        }
    }
}

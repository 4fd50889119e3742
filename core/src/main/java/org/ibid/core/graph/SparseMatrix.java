package org.ibid.core.graph;

import java.util.Arrays;
import org.ibid.core.concurrent.Lazy;
import org.ibid.core.corpus.IntLists;
import org.jspecify.annotations.Nullable;

/** A square matrix by rows. Its one product is Mᵀx, a combination of rows, which can skip the zeros of x. */
final class SparseMatrix {
    /** Up to this many entries, one thread adds plain rows faster than all threads add tiles. */
    private static final int FEW_ENTRIES = 1 << 19;

    private final IntLists rows;

    /** The entry at each position of the rows, or null where all entries are 1. */
    private final double @Nullable [] weights;

    private final Lazy<Tiles> tiles;

    SparseMatrix(IntLists rows, double @Nullable [] weights) {
        this.rows = rows;
        this.weights = weights;
        tiles = new Lazy<>(() -> new Tiles(rows, weights));
    }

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

    int entryCount() {
        return rows.valueCount();
    }

    int length(int row) {
        return rows.length(row);
    }

    double rowSum(int row) {
        return weights == null
                ? length(row)
                : Arrays.stream(weights, rows.start(row), rows.end(row)).sum();
    }

    double rowSquares(int row) {
        return weights == null
                ? length(row)
                : Arrays.stream(weights, rows.start(row), rows.end(row))
                        .map(weight -> weight * weight)
                        .sum();
    }

    /** Sets the product to Mᵀx. */
    void combineRows(double[] x, double[] product) {
        Arrays.fill(product, 0);
        addRows(x, product);
    }

    /** Adds Mᵀx to the sum. Both ways add in the order of the rows, and so round alike. */
    void addRows(double[] x, double[] sum) {
        if (touchesMany(x)) {
            tiles.get().addRows(x, sum);
            return;
        }
        for (int row = 0; row < x.length; row++) {
            if (x[row] != 0) {
                addRow(row, x[row], sum);
            }
        }
    }

    private boolean touchesMany(double[] x) {
        int allowance = FEW_ENTRIES;
        for (int row = 0; row < x.length && allowance >= 0; row++) {
            if (x[row] != 0) {
                allowance -= length(row);
            }
        }
        return allowance < 0;
    }

    private void addRow(int row, double factor, double[] sum) {
        for (int position = rows.start(row); position < rows.end(row); position++) {
            sum[rows.value(position)] += factor * weight(position);
        }
    }

    /** Mᵀx, from an evenly spaced sample of any row with more than {@code longest} entries. */
    SparseVector combineRows(SparseVector x, int longest) {
        var sum = new SparseVector();
        x.forEach((row, factor) -> addRow(row, factor, Math.ceilDiv(length(row), longest), sum));
        return sum;
    }

    void addRow(int row, double factor, int stride, SparseVector sum) {
        for (int position = rows.start(row); position < rows.end(row); position += stride) {
            sum.add(rows.value(position), factor * weight(position));
        }
    }

    private double weight(int position) {
        return weights == null ? 1 : weights[position];
    }
}

package org.ibid.core.graph;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.ibid.core.corpus.IntLists;
import org.jspecify.annotations.Nullable;

/**
 * A large sparse matrix laid out for products with its transpose. Its columns are cut into strips whose sums fit in a
 * core's cache, and within a strip the entries run in the order of their rows. So a product reads memory in order,
 * writes only to the cache, and shares strips among threads with no locks.
 *
 * <p>A strip is cut into tiles so that an entry's row and column within its tile fit in one int.
 */
final class Tiles {
    private static final int COLUMN_BITS = 14;
    private static final int ROW_BITS = Integer.SIZE - COLUMN_BITS;
    private static final int COLUMN_MASK = (1 << COLUMN_BITS) - 1;

    private static final ThreadLocal<double[]> PARTS = ThreadLocal.withInitial(() -> new double[1 << COLUMN_BITS]);

    private final int strips;
    private final int tilesPerStrip;
    private final int[] starts;
    private final int[] entries;
    private final double @Nullable [] weights;

    Tiles(IntLists rows, double @Nullable [] rowWeights) {
        strips = (rows.rowCount() >> COLUMN_BITS) + 1;
        tilesPerStrip = (rows.rowCount() >> ROW_BITS) + 1;
        starts = new int[strips * tilesPerStrip + 1];
        entries = new int[rows.valueCount()];
        weights = rowWeights == null ? null : new double[entries.length];
        IntStream.range(0, tilesPerStrip).parallel().forEach(band -> count(rows, band));
        Arrays.parallelPrefix(starts, Integer::sum);
        IntStream.range(0, tilesPerStrip).parallel().forEach(band -> fill(rows, rowWeights, band));
    }

    private static int firstRow(IntLists rows, int band) {
        return (int) Math.min(rows.rowCount(), (long) band << ROW_BITS);
    }

    private void count(IntLists rows, int band) {
        int[] counts = new int[strips];
        int[] columns = rows.values();
        int end = rows.offsets()[firstRow(rows, band + 1)];
        for (int position = rows.offsets()[firstRow(rows, band)]; position < end; position++) {
            counts[columns[position] >> COLUMN_BITS]++;
        }
        for (int strip = 0; strip < strips; strip++) {
            starts[strip * tilesPerStrip + band + 1] = counts[strip];
        }
    }

    private void fill(IntLists rows, double @Nullable [] rowWeights, int band) {
        int[] next = new int[strips];
        Arrays.setAll(next, strip -> starts[strip * tilesPerStrip + band]);
        for (int row = firstRow(rows, band); row < firstRow(rows, band + 1); row++) {
            for (int position = rows.start(row); position < rows.end(row); position++) {
                int column = rows.value(position);
                int at = next[column >> COLUMN_BITS]++;
                entries[at] = (row << COLUMN_BITS) | (column & COLUMN_MASK);
                if (weights != null && rowWeights != null) {
                    weights[at] = rowWeights[position];
                }
            }
        }
    }

    /** Adds each row, times its entry of x, to the sum. */
    void addRows(double[] x, double[] sum) {
        IntStream.range(0, strips).parallel().forEach(strip -> {
            int firstColumn = strip << COLUMN_BITS;
            double[] part = PARTS.get();
            int width = Math.min(part.length, sum.length - firstColumn);
            System.arraycopy(sum, firstColumn, part, 0, width);
            for (int band = 0; band < tilesPerStrip; band++) {
                int tile = strip * tilesPerStrip + band;
                addTile(starts[tile], starts[tile + 1], x, band << ROW_BITS, part);
            }
            System.arraycopy(part, 0, sum, firstColumn, width);
        });
    }

    /** Masking with the array's own length lets the compiler drop its bounds check. */
    private void addTile(int from, int to, double[] x, int firstRow, double[] part) {
        int[] packed = entries;
        double[] factors = weights;
        int mask = part.length - 1;
        if (factors == null) {
            for (int at = from; at < to; at++) {
                part[packed[at] & mask] += x[firstRow + (packed[at] >>> COLUMN_BITS)];
            }
        } else {
            for (int at = from; at < to; at++) {
                part[packed[at] & mask] += factors[at] * x[firstRow + (packed[at] >>> COLUMN_BITS)];
            }
        }
    }
}

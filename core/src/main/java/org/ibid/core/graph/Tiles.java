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
            for (int band = 0; band < tilesPerStrip; band++) {
                addTile(strip * tilesPerStrip + band, x, band << ROW_BITS, sum, strip << COLUMN_BITS);
            }
        });
    }

    private void addTile(int tile, double[] x, int firstRow, double[] sum, int firstColumn) {
        int end = starts[tile + 1];
        for (int at = starts[tile]; at < end; at++) {
            int entry = entries[at];
            double factor = x[firstRow + (entry >>> COLUMN_BITS)];
            sum[firstColumn + (entry & COLUMN_MASK)] += weights == null ? factor : weights[at] * factor;
        }
    }
}

package org.ibid.core.topic;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import org.ibid.core.corpus.IntLists;

/** A working copy of some rows of counts, as a {@link RowLayout} arranges them. Threads may share it row by row. */
sealed class CountTable permits LogTable {
    /** A list starts with where it ends. Topics, ascending, take turns with their counts after that. */
    private static final int[] EMPTY_LIST = {1};

    final RowLayout layout;
    final int[] cells;
    private final int[][] lists;
    private final int width;
    final Kernel kernel;

    /** Only keeps the compiler from dropping reads that fill the cache. */
    @SuppressWarnings("UnusedVariable")
    private int prefetched;

    CountTable(RowLayout layout, Kernel kernel) {
        this.layout = layout;
        this.kernel = kernel;
        width = layout.width();
        cells = new int[layout.cellCount()];
        lists = new int[layout.rowCount()][];
        Arrays.setAll(lists, row -> layout.isListed(row) ? new int[] {1, 0, 0} : EMPTY_LIST);
    }

    void put(int cell, int count) {
        cells[cell] = count;
    }

    /** Says that some cells have been written to other than by {@link #put}. */
    void written(int from, int to) {}

    /** Spreads the listed rows of a document over the cells that they borrow. */
    void open(int document) {
        IntLists borrowers = layout.borrowers();
        // Lists that are read in one short loop wait for memory together.
        int ends = 0;
        for (int position = borrowers.start(document); position < borrowers.end(document); position++) {
            ends += lists[borrowers.value(position)][0];
        }
        prefetched = ends;
        for (int position = borrowers.start(document); position < borrowers.end(document); position++) {
            int start = layout.lentStart(document, position);
            int[] list = lists[borrowers.value(position)];
            for (int entry = 1; entry != list[0]; entry += 2) {
                put(start + list[entry], list[entry + 1]);
            }
        }
    }

    /** Lists them again, and leaves zeros for the next document. */
    void close(int document) {
        IntLists borrowers = layout.borrowers();
        for (int position = borrowers.start(document); position < borrowers.end(document); position++) {
            int start = layout.lentStart(document, position);
            int[] list = list(borrowers.value(position), cells, start);
            for (int entry = 1; entry != list[0]; entry += 2) {
                put(start + list[entry], 0);
            }
        }
    }

    /** sums += times · row */
    void addTo(int[] sums, int row, int times) {
        if (layout.isListed(row)) {
            int[] list = lists[row];
            for (int entry = 1; entry != list[0]; entry += 2) {
                sums[list[entry]] += times * list[entry + 1];
            }
        } else {
            kernel.addRow(cells, layout.start(row), times, sums);
        }
    }

    /** Replaces a row by a padded one. */
    void set(int row, int[] counts) {
        if (layout.isListed(row)) {
            list(row, counts, 0);
        } else {
            System.arraycopy(counts, 0, cells, layout.start(row), width);
            written(layout.start(row), layout.start(row) + width);
        }
    }

    private int[] list(int row, int[] counts, int start) {
        int[] list = lists[row];
        int end = 1;
        for (int first = 0; first < width; first += Long.SIZE) {
            long used = kernel.nonZeros(counts, start + first, Math.min(Long.SIZE, width - first));
            if (end + 2 * Long.bitCount(used) > list.length) {
                list = IntArrays.grow(list, end + 2 * Long.bitCount(used));
                lists[row] = list;
            }
            for (; used != 0; used &= used - 1) {
                int topic = first + Long.numberOfTrailingZeros(used);
                list[end++] = topic;
                list[end++] = counts[start + topic];
            }
        }
        list[0] = end;
        return list;
    }

    /** Adds a row to the one that a builder is collecting. */
    void addTo(TopicCounts.Builder builder, int row) {
        if (layout.isListed(row)) {
            int[] list = lists[row];
            for (int entry = 1; entry != list[0]; entry += 2) {
                builder.add(list[entry], list[entry + 1]);
            }
            return;
        }
        int start = layout.start(row);
        for (int first = 0; first < width; first += Long.SIZE) {
            long used = kernel.nonZeros(cells, start + first, Math.min(Long.SIZE, width - first));
            for (; used != 0; used &= used - 1) {
                int topic = first + Long.numberOfTrailingZeros(used);
                builder.add(topic, cells[start + topic]);
            }
        }
    }

    /** Replaces the rows that this table holds, and the totals, by those of the whole corpus. */
    void load(TopicCounts counts) {
        Arrays.fill(cells, 0);
        for (int row = 0; row < layout.rowCount(); row++) {
            if (layout.isListed(row)) {
                int[] list = IntArrays.grow(lists[row], 1 + 2 * counts.topics().length(row));
                list[0] = 1;
                for (int position = counts.start(row); position < counts.end(row); position++) {
                    list[list[0]++] = counts.topic(position);
                    list[list[0]++] = counts.counts()[position];
                }
                lists[row] = list;
            } else if (layout.holds(row)) {
                for (int position = counts.start(row); position < counts.end(row); position++) {
                    cells[layout.start(row) + counts.topic(position)] = counts.counts()[position];
                }
            }
        }
        double[] totals = counts.topicTotals();
        for (int topic = 0; topic < totals.length; topic++) {
            cells[RowLayout.TOTALS + topic] = Math.toIntExact((long) totals[topic]);
        }
        written(0, cells.length);
    }

    /** These counts less the ones that were loaded. */
    TopicCounts changesFrom(TopicCounts loaded) {
        return loaded.changesTo(layout::holds, this::addTo);
    }
}

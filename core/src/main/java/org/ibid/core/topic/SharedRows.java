package org.ibid.core.topic;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ibid.core.corpus.IntLists;

/** Keeps the threads' copies of one table in step. A row that only one thread holds needs no work. */
final class SharedRows {
    private final CountTable[] copies;
    private final int topicCount;

    /** For each row, and for the totals, the copies that hold it. */
    private final IntLists holders;

    private final int[] shared;

    /** The shared rows as all copies had them after the last merge. */
    private final CountTable agreed;

    /** Each copy starts with the counts of its own tokens, which the first merge adds up. */
    SharedRows(List<CountTable> copies, int topicCount, Kernel kernel) {
        this.copies = copies.toArray(CountTable[]::new);
        this.topicCount = topicCount;
        int rows = copies.getFirst().layout.rowCount();
        var found = new IntLists.Builder();
        for (int row = 0; row <= rows; row++) {
            for (int copy = 0; copy < copies.size(); copy++) {
                if (copies.get(copy).layout.holds(row)) {
                    found.add(copy);
                }
            }
            found.endRow();
        }
        holders = found.build();
        shared = IntStream.rangeClosed(0, rows).filter(this::isShared).toArray();
        int[] documents = new int[rows];
        Arrays.setAll(documents, row -> isShared(row) ? documents(row) : 0);
        agreed = new CountTable(new RowLayout(documents, topicCount), kernel);
    }

    private boolean isShared(int row) {
        return holders.length(row) > 1;
    }

    private int documents(int row) {
        return Arrays.stream(copies)
                .mapToInt(copy -> copy.layout.documents(row))
                .sum();
    }

    /** Gives each copy the changes that the others have made, in one of several parts that may run at once. */
    void merge(int part, int parts) {
        int[] sums = new int[Kernel.width(topicCount)];
        int end = (int) ((part + 1L) * shared.length / parts);
        for (int i = (int) ((long) part * shared.length / parts); i < end; i++) {
            merge(shared[i], sums);
        }
    }

    private void merge(int row, int[] sums) {
        Arrays.fill(sums, 0);
        agreed.addTo(sums, row, 1 - holders.length(row));
        for (int position = holders.start(row); position < holders.end(row); position++) {
            copies[holders.value(position)].addTo(sums, row, 1);
        }
        agreed.set(row, sums);
        for (int position = holders.start(row); position < holders.end(row); position++) {
            copies[holders.value(position)].set(row, sums);
        }
    }

    /** The counts of the whole corpus, after a merge. */
    TopicCounts counts() {
        int cells = agreed.cells.length + holders.valueCount();
        return TopicCounts.ofRows(holders.rowCount() - 1, topicCount, cells, (builder, row) -> {
            if (holders.length(row) > 0) {
                copies[holders.value(holders.start(row))].addTo(builder, row);
            }
        });
    }
}

package org.ibid.core.topic;

import org.ibid.core.corpus.IntLists;

/**
 * Where the rows of a {@link CountTable} lie among its cells. A busy row has cells of its own. A quiet one is kept as a
 * list, and borrows cells while a document that uses it is in hand. So the sampler sees only dense rows, and yet memory
 * follows the tokens and not rows × topics.
 */
final class RowLayout {
    /** The start of the row that holds each topic's total. It is numbered after all the others, and only a {@link LogTable} keeps it up. */
    static final int TOTALS = 0;

    private static final int ABSENT = -1;
    private static final int LISTED = -2;

    /** A row is busy from one document for so many topics. */
    private static final int TOPICS_A_DOCUMENT = 12;

    private final int width;
    private final int[] documents;
    private final int[] starts;
    private final IntLists rowsByDocument;
    private final IntLists borrowers;
    private final int firstLent;
    private final int cellCount;

    /** Lays out the rows that some documents use, given for each document its rows, repeated or not. */
    RowLayout(IntLists rowsByDocument, int rowCount, int topicCount) {
        this(rowsByDocument.distinct(rowCount, _ -> true).frequencies(rowCount), rowsByDocument, topicCount);
    }

    /** Lays out the rows that have documents, for a table that opens none. */
    RowLayout(int[] documents, int topicCount) {
        this(documents, IntLists.of(), topicCount);
    }

    private RowLayout(int[] documents, IntLists rowsByDocument, int topicCount) {
        this.documents = documents;
        this.rowsByDocument = rowsByDocument;
        width = Kernel.width(topicCount);
        starts = new int[documents.length + 1];
        int next = TOTALS + width;
        for (int row = 0; row < documents.length; row++) {
            if (isBusy(documents[row], topicCount)) {
                starts[row] = next;
                next = Math.addExact(next, width);
            } else {
                starts[row] = documents[row] > 0 ? LISTED : ABSENT;
            }
        }
        firstLent = next;
        borrowers = rowsByDocument.distinct(documents.length, this::isListed);
        cellCount = Math.addExact(firstLent, Math.multiplyExact(borrowers.longestLength(), width));
    }

    static boolean isBusy(int documents, int topicCount) {
        return documents > Math.max(1, topicCount / TOPICS_A_DOCUMENT);
    }

    /** The number of rows, which is also the number of the row of {@link #TOTALS}. */
    int rowCount() {
        return documents.length;
    }

    /** The length of a padded row. */
    int width() {
        return width;
    }

    int cellCount() {
        return cellCount;
    }

    /** The number of documents that use a row. */
    int documents(int row) {
        return documents[row];
    }

    boolean holds(int row) {
        return starts[row] != ABSENT;
    }

    boolean isListed(int row) {
        return starts[row] == LISTED;
    }

    /** The first cell of a row that is not listed. */
    int start(int row) {
        return starts[row];
    }

    /** For each document, the listed rows that it uses. */
    IntLists borrowers() {
        return borrowers;
    }

    /** The first cell that is lent to the borrower at a position. */
    int lentStart(int document, int position) {
        return firstLent + (position - borrowers.start(document)) * width;
    }

    /** For each use of a row by a document, the row's first cell while that document is in hand. */
    int[] places() {
        int[] current = starts.clone();
        int[] places = new int[rowsByDocument.valueCount()];
        for (int document = 0; document < rowsByDocument.rowCount(); document++) {
            for (int position = borrowers.start(document); position < borrowers.end(document); position++) {
                current[borrowers.value(position)] = lentStart(document, position);
            }
            for (int use = rowsByDocument.start(document); use < rowsByDocument.end(document); use++) {
                places[use] = current[rowsByDocument.value(use)];
            }
        }
        return places;
    }
}

package org.ibid.core.topic;

import org.ibid.core.corpus.IntLists;

/**
 * The order in which a shard visits its tokens: document by document, and batch by batch. A token's place in this order
 * is its slot. The slots that have a link are also numbered among themselves, as citings.
 *
 * @param entries for each slot, its entry in the {@link Assignments}
 * @param wordRows for each slot that has a word, where the word's row starts
 * @param links for each citing, its link
 * @param batches for each document, the fields of its batches
 */
record Schedule(int[] entries, int[] wordRows, int[] links, IntLists batches) {
    private static final int FIELDS = 5;

    /** The slots of a batch: words alone, from the rarest on, and then words with a link. Or else links with no word. */
    record Batch(int first, int firstLinked, int firstCiting, int firstWordless, int end) {
        int citing(int slot) {
            return firstCiting + slot - firstLinked;
        }
    }

    /** Takes a slot that has a link. */
    interface LinkVisitor {
        void visit(int slot, int link);
    }

    int batchCount(int document) {
        return batches.length(document) / FIELDS;
    }

    Batch batch(int document, int index) {
        int[] fields = batches.values();
        int at = batches.start(document) + index * FIELDS;
        return new Batch(fields[at], fields[at + 1], fields[at + 2], fields[at + 3], fields[at + 4]);
    }

    void forEachLinked(LinkVisitor visitor) {
        for (int document = 0; document < batches.rowCount(); document++) {
            for (int index = 0; index < batchCount(document); index++) {
                Batch batch = batch(document, index);
                for (int slot = batch.firstLinked; slot < batch.end; slot++) {
                    visitor.visit(slot, links[batch.citing(slot)]);
                }
            }
        }
    }
}

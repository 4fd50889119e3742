package org.ibid.core.topic;

import java.io.Serializable;
import java.util.Arrays;
import org.ibid.core.corpus.IntLists;

/**
 * What a topic model explains. The data alone choose the model: LDA has each document as its own owner, the other
 * models have its authors, and ALT, CAT and ACT have links.
 *
 * @param words for each document, its words in reading order; a token's position is its index in the values
 * @param owners for each document, at least one owner, none of them twice
 */
public record TrainingData(IntLists words, int vocabularySize, IntLists owners, int ownerCount, Links links)
        implements Serializable {
    /** The most owners that a document, and the most targets that a link, may have. */
    public static final int MAX_CHOICES = Character.MAX_VALUE;

    public TrainingData {
        if (owners.rowCount() != words.rowCount()) {
            throw new IllegalArgumentException("Each document needs words and owners");
        }
        requireBelow(words.values(), vocabularySize, "word");
        requireChoices(owners, ownerCount, "owner");
        requireBelow(links.documents(), words.rowCount(), "citing document");
        Spans windows = links.windows();
        for (int link = 0; link < links.count(); link++) {
            int document = links.documents()[link];
            if (!windows.isEmpty(link)
                    && (windows.start(link) < words.start(document) || windows.end(link) > words.end(document))) {
                throw new IllegalArgumentException("The window of link " + link + " leaves its document");
            }
        }
    }

    public int documentCount() {
        return words.rowCount();
    }

    public int tokenCount() {
        return words.valueCount();
    }

    /** The length of the {@link Assignments}: an entry for each token and each link. */
    public int entryCount() {
        return Math.addExact(tokenCount(), links.count());
    }

    /** For each document, the targets of its links, at the positions that they have among those of all links. */
    IntLists targetsByDocument() {
        int[] offsets = new int[documentCount() + 1];
        Arrays.setAll(offsets, document -> links.targets().start(links.firstOf(document)));
        return new IntLists(offsets, links.targets().values());
    }

    public TrainingData withWindows(Spans windows) {
        Links moved = new Links(links.documents(), links.targets(), links.targetCount(), windows);
        return new TrainingData(words, vocabularySize, owners, ownerCount, moved);
    }

    static void requireChoices(IntLists choices, int limit, String name) {
        requireBelow(choices.values(), limit, name);
        int[] lastRow = new int[limit];
        for (int row = 0; row < choices.rowCount(); row++) {
            if (choices.length(row) < 1 || choices.length(row) > MAX_CHOICES) {
                throw new IllegalArgumentException("Row " + row + " needs from 1 to " + MAX_CHOICES + " " + name + "s");
            }
            for (int position = choices.start(row); position < choices.end(row); position++) {
                if (lastRow[choices.value(position)] == row + 1) {
                    throw new IllegalArgumentException("Row " + row + " has one " + name + " twice");
                }
                lastRow[choices.value(position)] = row + 1;
            }
        }
    }

    private static void requireBelow(int[] values, int limit, String name) {
        for (int value : values) {
            if (value < 0 || value >= limit) {
                throw new IllegalArgumentException("There is no " + name + " " + value);
            }
        }
    }
}

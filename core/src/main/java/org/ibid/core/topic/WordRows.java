package org.ibid.core.topic;

import java.util.Arrays;

/** A shard's working copy of the word counts: dense rows for its frequent words, and sparse rows for the rest. */
final class WordRows {
    /** The start of a dense row that belongs to no word, and is all zeros between uses. */
    static final int BLANK = 0;

    /** A word with this many tokens for each topic gets a dense row, which is quicker to weigh and no larger. */
    private static final double DENSE_FREQUENCY = 0.5;

    final int[] dense;
    final SparseRows sparse;
    private final int[] denseStarts;
    private final int topicCount;

    WordRows(int[] frequencies, int topicCount) {
        this.topicCount = topicCount;
        int width = Kernel.width(topicCount);
        denseStarts = new int[frequencies.length];
        int[] rareUses = new int[frequencies.length];
        int size = width;
        for (int word = 0; word < frequencies.length; word++) {
            if (frequencies[word] >= DENSE_FREQUENCY * topicCount) {
                denseStarts[word] = size;
                size = Math.addExact(size, width);
            } else {
                rareUses[word] = frequencies[word];
            }
        }
        dense = new int[size];
        sparse = new SparseRows(rareUses, topicCount);
    }

    boolean isDense(int word) {
        return denseStarts[word] != BLANK;
    }

    int denseStart(int word) {
        return denseStarts[word];
    }

    void load(TopicCounts counts) {
        sparse.load(counts);
        Arrays.fill(dense, 0);
        for (int word = 0; word < denseStarts.length; word++) {
            if (isDense(word)) {
                for (int position = counts.start(word); position < counts.end(word); position++) {
                    dense[denseStarts[word] + counts.topic(position)] = counts.counts()[position];
                }
            }
        }
    }

    /** These counts less the ones that were loaded. */
    TopicCounts changesFrom(TopicCounts loaded) {
        return loaded.changesTo(word -> isDense(word) || sparse.holds(word), this::addTo);
    }

    private void addTo(TopicCounts.Builder builder, int word) {
        if (isDense(word)) {
            for (int topic = 0; topic < topicCount; topic++) {
                if (dense[denseStarts[word] + topic] != 0) {
                    builder.add(topic, dense[denseStarts[word] + topic]);
                }
            }
        } else {
            sparse.addTo(builder, word);
        }
    }
}

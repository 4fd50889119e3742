package org.ibid.core.topic;

import java.util.Arrays;
import org.ibid.core.corpus.IntLists;

/** Estimates the memory of a chain at its peak, which comes early, while the counts are spread over many topics. */
final class Footprint {
    /** A token's word, its entry and two rows in the schedule, its assignments, and a second copy of those. */
    private static final int BYTES_PER_TOKEN = 4 + 12 + 6 + 6;

    /** A topic and a count. */
    private static final int BYTES_PER_LISTED_CELL = 8;

    /** A count and its logarithm. */
    private static final int BYTES_PER_DENSE_CELL = 6;

    /** The counts that are handed out, and their parts while they are collected. */
    private static final int SPARSE_COPIES = 2;

    private static final int BYTES_PER_ROW_AND_SHARD = 40;

    private Footprint() {}

    static long bytes(TrainingData data, int topicCount, int threads) {
        int shards = Math.clamp(data.documentCount(), 1, threads);
        Links links = data.links();
        double[] words = Arrays.stream(data.words().frequencies(data.vocabularySize()))
                .asDoubleStream()
                .toArray();
        double[] owners = new double[data.ownerCount()];
        double[] cited = new double[links.targetCount()];
        for (int document = 0; document < data.documentCount(); document++) {
            int length = data.words().length(document);
            int first = links.firstOf(document);
            int end = links.firstOf(document + 1);
            share(owners, data.owners(), document, length + end - first);
            for (int link = first; link < end; link++) {
                int window = links.windows().end(link) - links.windows().start(link);
                share(cited, links.targets(), link, Math.max(1, Math.min(window, length / (end - first))));
            }
        }
        // A byline's running sums take a row for each owner, padded to as much as twice its width.
        long bylines =
                2L * Float.BYTES * Kernel.width(topicCount) * data.owners().longestLength() * shards;
        return (long) BYTES_PER_TOKEN * data.entryCount()
                + bylines
                + ofTable(words, data.words(), topicCount, shards)
                + ofTable(owners, data.owners(), topicCount, shards)
                + ofTable(cited, data.targetsByDocument(), topicCount, shards);
    }

    private static void share(double[] tokens, IntLists choices, int row, double count) {
        for (int position = choices.start(row); position < choices.end(row); position++) {
            tokens[choices.value(position)] += count / choices.length(row);
        }
    }

    private static long ofTable(double[] tokens, IntLists rowsByDocument, int topicCount, int shards) {
        IntLists distinct = rowsByDocument.distinct(tokens.length, _ -> true);
        int[] documents = distinct.frequencies(tokens.length);
        double dense = (double) BYTES_PER_DENSE_CELL * Kernel.width(topicCount);
        double bytes = dense * distinct.longestLength() * shards;
        for (int row = 0; row < tokens.length; row++) {
            // The number of topics that so many random draws hit.
            double listed = BYTES_PER_LISTED_CELL * -topicCount * Math.expm1(-tokens[row] / topicCount);
            double working = RowLayout.isBusy(documents[row] / shards, topicCount) ? dense : listed;
            int holders = Math.min(shards, documents[row]);
            double agreed = holders < 2 ? 0 : RowLayout.isBusy(documents[row], topicCount) ? dense : listed;
            bytes += SPARSE_COPIES * listed + holders * working + agreed;
        }
        return (long) bytes + (long) BYTES_PER_ROW_AND_SHARD * tokens.length * shards;
    }
}

package org.ibid.core.topic;

import java.util.Arrays;
import org.ibid.core.corpus.IntLists;

/** Estimates the memory of a chain at its peak, which comes early, while the counts are spread over many topics. */
final class Footprint {
    /** A token's word, schedule and assignments, and a second copy of those while a shard is made. */
    private static final int BYTES_PER_TOKEN = 4 + 12 + 6 + 6;

    /** A topic and a count. */
    private static final int BYTES_PER_CELL = 8;

    /** The counts before a sweep, the changes, and the counts after it. */
    private static final int COPIES = 4;

    private static final int BYTES_PER_ROW_AND_SHARD = 24;

    private Footprint() {}

    static long bytes(TrainingData data, int topicCount, int threads) {
        int shards = Math.clamp(data.documentCount(), 1, threads);
        Links links = data.links();
        double[] words = Arrays.stream(data.wordFrequencies()).asDoubleStream().toArray();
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
        return (long) BYTES_PER_TOKEN * data.entryCount()
                + ofTable(words, topicCount, shards)
                + ofTable(owners, topicCount, shards)
                + ofTable(cited, topicCount, shards);
    }

    private static void share(double[] tokens, IntLists choices, int row, double count) {
        for (int position = choices.start(row); position < choices.end(row); position++) {
            tokens[choices.value(position)] += count / choices.length(row);
        }
    }

    private static long ofTable(double[] rowTokens, int topicCount, int shards) {
        double cells = 0;
        for (double tokens : rowTokens) {
            // The number of topics that so many random draws hit, in the shared copies and in each shard that has one.
            cells += -topicCount * Math.expm1(-tokens / topicCount) * (COPIES + Math.min(shards, tokens));
        }
        return (long) (BYTES_PER_CELL * cells) + (long) BYTES_PER_ROW_AND_SHARD * rowTokens.length * shards;
    }
}

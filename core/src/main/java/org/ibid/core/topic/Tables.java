package org.ibid.core.topic;

import org.ibid.core.corpus.IntLists;

/** A shard's working copy of the counts. It holds only the rows that the shard's tokens can touch. */
final class Tables {
    final int topicCount;
    final WordRows words;
    final SparseRows owners;
    final SparseRows cited;
    final int[] wordTotals;
    final int[] citedTotals;

    Tables(TrainingData data, Schedule schedule, WordRows words, int topicCount) {
        this.topicCount = topicCount;
        this.words = words;
        int[] ownerUses = new int[data.ownerCount()];
        int[] citedUses = new int[data.links().targetCount()];
        for (int document = 0; document < data.documentCount(); document++) {
            int links = data.links().firstOf(document + 1) - data.links().firstOf(document);
            use(ownerUses, data.owners(), document, data.words().length(document) + links);
        }
        schedule.forEachLinked(slot -> use(citedUses, data.links().targets(), schedule.links[slot], 1));
        owners = new SparseRows(ownerUses, topicCount);
        cited = new SparseRows(citedUses, topicCount);
        wordTotals = new int[Kernel.width(topicCount)];
        citedTotals = new int[wordTotals.length];
    }

    private static void use(int[] uses, IntLists choices, int row, int tokens) {
        for (int position = choices.start(row); position < choices.end(row); position++) {
            uses[choices.value(position)] += tokens;
        }
    }

    void load(Counts counts) {
        words.load(counts.words());
        owners.load(counts.owners());
        cited.load(counts.cited());
        copyTotals(counts.words(), wordTotals);
        copyTotals(counts.cited(), citedTotals);
    }

    private static void copyTotals(TopicCounts counts, int[] into) {
        double[] totals = counts.topicTotals();
        for (int topic = 0; topic < totals.length; topic++) {
            into[topic] = Math.toIntExact((long) totals[topic]);
        }
    }

    /** These counts less the ones that were loaded. */
    Counts changesFrom(Counts loaded) {
        return new Counts(
                words.changesFrom(loaded.words()),
                owners.changesFrom(loaded.owners()),
                cited.changesFrom(loaded.cited()));
    }
}

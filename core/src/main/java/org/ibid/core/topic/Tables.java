package org.ibid.core.topic;

/** A shard's working copy of the counts. It holds only the rows that the shard's tokens can touch. */
record Tables(int topicCount, LogTable words, CountTable owners, LogTable cited) {
    static Tables of(TrainingData data, int topicCount, Kernel kernel) {
        return new Tables(
                topicCount,
                new LogTable(new RowLayout(data.words(), data.vocabularySize(), topicCount), kernel),
                new CountTable(new RowLayout(data.owners(), data.ownerCount(), topicCount), kernel),
                new LogTable(
                        new RowLayout(data.targetsByDocument(), data.links().targetCount(), topicCount), kernel));
    }

    void open(int document) {
        words.open(document);
        owners.open(document);
        cited.open(document);
    }

    void close(int document) {
        words.close(document);
        owners.close(document);
        cited.close(document);
    }

    void load(Counts counts) {
        words.load(counts.words());
        owners.load(counts.owners());
        cited.load(counts.cited());
    }

    /** These counts less the ones that were loaded. */
    Counts changesFrom(Counts loaded) {
        return new Counts(
                words.changesFrom(loaded.words()),
                owners.changesFrom(loaded.owners()),
                cited.changesFrom(loaded.cited()));
    }
}

package org.ibid.core.topic;

import java.io.Serializable;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** How often each topic goes with each word, each owner and each cited work or author. */
public record Counts(TopicCounts words, TopicCounts owners, TopicCounts cited) implements Serializable {
    static Counts zero(TrainingData data, int topicCount) {
        return new Counts(
                TopicCounts.zero(data.vocabularySize(), topicCount),
                TopicCounts.zero(data.ownerCount(), topicCount),
                TopicCounts.zero(data.links().targetCount(), topicCount));
    }

    /** Adds up the counts or changes that belong to one sample. */
    public static Counts sum(List<Counts> terms) {
        List<TopicCounts> sums = Stream.<Function<Counts, TopicCounts>>of(Counts::words, Counts::owners, Counts::cited)
                .parallel()
                .map(table -> TopicCounts.sum(terms.stream().map(table).toList()))
                .toList();
        return new Counts(sums.get(0), sums.get(1), sums.get(2));
    }

    /** The average over the samples of both. */
    public Counts average(Counts other) {
        return new Counts(words.average(other.words), owners.average(other.owners), cited.average(other.cited));
    }
}

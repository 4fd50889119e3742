package org.ibid.core.topic;

import java.io.Serializable;
import java.util.List;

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
        return new Counts(
                TopicCounts.sum(terms.stream().map(Counts::words).toList()),
                TopicCounts.sum(terms.stream().map(Counts::owners).toList()),
                TopicCounts.sum(terms.stream().map(Counts::cited).toList()));
    }

    /** The average over the samples of both. */
    public Counts average(Counts other) {
        return new Counts(words.average(other.words), owners.average(other.owners), cited.average(other.cited));
    }
}

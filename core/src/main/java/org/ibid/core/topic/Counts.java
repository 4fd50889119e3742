package org.ibid.core.topic;

/** How often each topic goes with each word, each owner and each cited work or author. */
public record Counts(TopicCounts words, TopicCounts owners, TopicCounts cited) {
    /** The average over the samples of both. */
    public Counts average(Counts other) {
        return new Counts(words.average(other.words), owners.average(other.owners), cited.average(other.cited));
    }
}

package org.ibid.engine.topic.training;

import org.ibid.core.topic.Chain;
import org.ibid.core.topic.Counts;
import org.ibid.core.topic.TopicCounts;

/**
 * The counts of a chain, averaged over one or more of its states.
 *
 * @param documents the topics of each document's words
 * @param links the topics of each link's window
 */
public record Samples(Counts counts, TopicCounts documents, TopicCounts links) {
    public static Samples of(Chain chain) {
        return new Samples(chain.counts(), chain.documentTopics(), chain.linkTopics());
    }

    public Samples average(Samples other) {
        return new Samples(
                counts.average(other.counts), documents.average(other.documents), links.average(other.links));
    }
}

package org.ibid.engine.topic;

import java.util.List;
import org.ibid.api.topic.ModelInfo;

/**
 * The small parts of a model.
 *
 * @param topicPrior α for each topic
 * @param wordPrior β, for each word of a topic
 * @param citationPrior for each cited work or person of a topic
 * @param labels each topic's most distinctive words
 * @param coherence of each topic's top words
 */
public record ModelHeader(
        ModelInfo info,
        double[] topicPrior,
        double wordPrior,
        double citationPrior,
        List<String> labels,
        double[] coherence) {}

package org.ibid.engine.topic;

import java.util.List;
import org.ibid.api.topic.ModelInfo;

/**
 * The small parts of a model.
 *
 * @param topicPrior α for each topic
 * @param wordPrior β, for each word of a topic
 * @param citationPrior for each cited work or person of a topic
 * @param distinctiveWords for each topic, the most distinctive first
 * @param coherence of each topic's top words
 */
public record ModelHeader(
        ModelInfo info,
        double[] topicPrior,
        double wordPrior,
        double citationPrior,
        List<List<String>> distinctiveWords,
        double[] coherence) {
    public static final int LABEL_WORDS = 3;

    /** A topic's three most distinctive words. */
    public String label(int topic) {
        List<String> words = distinctiveWords.get(topic);
        return words.isEmpty()
                ? "(no words)"
                : String.join(", ", words.subList(0, Math.min(LABEL_WORDS, words.size())));
    }

    /** Each topic's distinctive words, one to a line. */
    List<String> wordsAsText() {
        return distinctiveWords.stream().map(words -> String.join("\n", words)).toList();
    }
}

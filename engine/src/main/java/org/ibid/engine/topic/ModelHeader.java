package org.ibid.engine.topic;

import java.util.List;
import java.util.Map;
import org.ibid.api.topic.ModelInfo;
import org.ibid.core.corpus.IntLists;

/**
 * The small parts of a model.
 *
 * @param topicPrior α for each topic
 * @param wordPrior β, for each word of a topic
 * @param citationPrior for each cited work or person of a topic
 * @param distinctiveWords for each topic, the most distinctive first
 * @param coherence of each topic's top words
 * @param leaders for each table of {@link #RANKED}, the {@link #LEADERS} top rows of each topic, so that an overview need
 *     not search the tables
 */
public record ModelHeader(
        ModelInfo info,
        double[] topicPrior,
        double wordPrior,
        double citationPrior,
        List<List<String>> distinctiveWords,
        double[] coherence,
        Map<CountTable, IntLists> leaders) {
    public static final List<CountTable> RANKED =
            List.of(CountTable.WORDS, CountTable.WRITERS, CountTable.CITED_PEOPLE);
    public static final int LEADERS = 20;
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

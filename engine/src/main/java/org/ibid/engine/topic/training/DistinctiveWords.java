package org.ibid.engine.topic.training;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.ibid.core.corpus.Ranking;
import org.ibid.engine.text.WordAnalyzer;
import org.ibid.engine.topic.ModelHeader;
import org.ibid.engine.topic.TopicWeights;

/**
 * The words that name a topic. They are ranked by the relevance of Sievert and Shirley with λ = 0.6, which orders as
 * p(word | topic) / p(word)^0.4.
 */
final class DistinctiveWords {
    private static final double RARITY_WEIGHT = 0.4;
    private static final int CANDIDATES = 200;
    private static final int KEPT = 10;

    private DistinctiveWords() {}

    /** For each topic, its words, with one form of each stem. No two lists start with the same words if that can be. */
    static List<List<String>> of(TopicWeights counts, List<String> vocabulary) {
        List<List<String>> topics = new ArrayList<>();
        Set<Set<String>> labels = new HashSet<>();
        for (Ranking frequent : counts.leaders(CANDIDATES)) {
            List<String> words = mostRelevant(frequent, counts, vocabulary);
            int last = Math.min(ModelHeader.LABEL_WORDS, words.size()) - 1;
            for (int next = last + 1;
                    !labels.add(Set.copyOf(words.subList(0, last + 1))) && next < words.size();
                    next++) {
                Collections.swap(words, last, next);
            }
            topics.add(List.copyOf(words));
        }
        return List.copyOf(topics);
    }

    private static List<String> mostRelevant(Ranking frequent, TopicWeights counts, List<String> vocabulary) {
        int[] words = frequent.items();
        double[] relevance = new double[words.length];
        Arrays.setAll(
                relevance, rank -> frequent.scores()[rank] / Math.pow(counts.rowTotal(words[rank]), RARITY_WEIGHT));
        Set<List<String>> stems = new HashSet<>();
        return Arrays.stream(Ranking.top(words, relevance, 0).items())
                .mapToObj(vocabulary::get)
                .filter(word -> stems.add(WordAnalyzer.STEMMING.words(word)))
                .limit(KEPT)
                .collect(Collectors.toCollection(ArrayList::new));
    }
}

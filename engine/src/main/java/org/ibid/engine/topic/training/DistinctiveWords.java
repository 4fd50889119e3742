package org.ibid.engine.topic.training;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.ibid.core.corpus.Ranking;
import org.ibid.engine.text.WordAnalyzer;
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

    /** For each topic, its words, with one form of each stem. */
    static List<List<String>> of(TopicWeights counts, List<String> vocabulary) {
        return counts.leaders(CANDIDATES).stream()
                .map(frequent -> {
                    double[] relevance = new double[frequent.size()];
                    Arrays.setAll(
                            relevance,
                            rank -> frequent.scores()[rank]
                                    / Math.pow(counts.rowTotal(frequent.items()[rank]), RARITY_WEIGHT));
                    Set<List<String>> stems = new HashSet<>();
                    return Arrays.stream(
                                    Ranking.top(frequent.items(), relevance, 0).items())
                            .mapToObj(vocabulary::get)
                            .filter(word -> stems.add(WordAnalyzer.STEMMING.words(word)))
                            .limit(KEPT)
                            .toList();
                })
                .toList();
    }
}

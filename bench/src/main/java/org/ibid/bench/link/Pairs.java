package org.ibid.bench.link;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Scores a grouping by the pairs of items that it puts together, against those that belong together. */
final class Pairs {
    private final Map<Object, Long> byTruth = new HashMap<>();
    private final Map<Object, Long> byGuess = new HashMap<>();
    private final Map<Object, Long> byBoth = new HashMap<>();
    private int items;

    void add(Object truth, Object guess) {
        byTruth.merge(truth, 1L, Long::sum);
        byGuess.merge(guess, 1L, Long::sum);
        byBoth.merge(List.of(truth, guess), 1L, Long::sum);
        items++;
    }

    @Override
    public String toString() {
        double precision = pairs(byBoth) / pairs(byGuess);
        double recall = pairs(byBoth) / pairs(byTruth);
        return "precision %.4f, recall %.4f, F1 %.4f (%,d items)"
                .formatted(precision, recall, 2 * precision * recall / (precision + recall), items);
    }

    private static double pairs(Map<Object, Long> groups) {
        return groups.values().stream()
                .mapToDouble(size -> size * (size - 1) / 2.0)
                .sum();
    }
}

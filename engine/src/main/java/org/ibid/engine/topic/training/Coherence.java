package org.ibid.engine.topic.training;

import java.util.Arrays;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ibid.core.corpus.IntLists;

/**
 * How well a topic's top words go together: the mean over their pairs of log(p(a, b) / (p(a) p(b))) / −log p(a, b),
 * where p is the part of all short stretches of text that hold the words. A pair that never meets scores −1.
 */
final class Coherence {
    /** Whole papers would not do as stretches, since all frequent words meet in them. */
    private static final int STRETCH_WORDS = 50;

    /** A larger corpus is judged by every so many of its documents. */
    private static final int MOST_STRETCHES = 200_000;

    private final Map<Integer, BitSet> stretchesOf = new HashMap<>();
    private int stretches;

    private Coherence() {}

    /** @param topWords for each topic, its top words */
    static double[] of(List<int[]> topWords, IntLists documents, int vocabularySize) {
        var coherence = new Coherence();
        var wanted = new BitSet(vocabularySize);
        topWords.forEach(words -> Arrays.stream(words).forEach(wanted::set));
        int stride = 1 + Math.max(documents.rowCount(), documents.valueCount() / STRETCH_WORDS) / MOST_STRETCHES;
        for (int document = 0; document < documents.rowCount(); document += stride) {
            coherence.read(documents.row(document), wanted);
        }
        return topWords.stream().mapToDouble(coherence::meanOverPairs).toArray();
    }

    private void read(int[] words, BitSet wanted) {
        for (int position = 0; position < words.length; position++) {
            if (wanted.get(words[position])) {
                stretchesOf(words[position]).set(stretches + position / STRETCH_WORDS);
            }
        }
        stretches += Math.ceilDiv(words.length, STRETCH_WORDS);
    }

    private double meanOverPairs(int[] words) {
        var scores = new DoubleSummaryStatistics();
        for (int first = 0; first < words.length; first++) {
            for (int second = 0; second < first; second++) {
                scores.accept(mutualInformation(stretchesOf(words[first]), stretchesOf(words[second])));
            }
        }
        return scores.getAverage();
    }

    private double mutualInformation(BitSet first, BitSet second) {
        BitSet both = (BitSet) first.clone();
        both.and(second);
        double together = both.cardinality();
        if (together == 0 || together == stretches) {
            return together == 0 ? -1 : 1;
        }
        return Math.log(together * stretches / first.cardinality() / second.cardinality())
                / Math.log(stretches / together);
    }

    private BitSet stretchesOf(int word) {
        return stretchesOf.computeIfAbsent(word, _ -> new BitSet());
    }
}

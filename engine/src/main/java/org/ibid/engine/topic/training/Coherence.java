package org.ibid.engine.topic.training;

import java.io.Serializable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ibid.core.corpus.IntLists;

/**
 * How well a topic's top words go together: the mean over their pairs of log(p(a, b) / (p(a) p(b))) / −log p(a, b),
 * where p is the part of all short stretches of text that hold the words. A pair that never meets scores −1.
 *
 * @param together for each topic and each two of its top words, the stretches that hold both
 */
public record Coherence(int stretches, int[][][] together) implements Serializable {
    /** Whole papers would not do as stretches, since all frequent words meet in them. */
    private static final int STRETCH_WORDS = 50;

    private static final int MOST_STRETCHES = 200_000;

    /** A large corpus is judged by every so many of its documents. */
    static int stride(int documents, long tokens) {
        return (int) (1 + Math.max(documents, tokens / STRETCH_WORDS) / MOST_STRETCHES);
    }

    /**
     * Counts in every {@code stride}-th document from {@code first} on.
     *
     * @param topWords for each topic, its top words
     */
    public static Coherence of(List<int[]> topWords, IntLists documents, int first, int stride) {
        var wanted = new BitSet();
        topWords.forEach(words -> Arrays.stream(words).forEach(wanted::set));
        Map<Integer, BitSet> stretchesOf = new HashMap<>();
        int stretches = 0;
        for (int document = first; document < documents.rowCount(); document += stride) {
            int[] words = documents.row(document);
            for (int position = 0; position < words.length; position++) {
                if (wanted.get(words[position])) {
                    stretchesOf
                            .computeIfAbsent(words[position], _ -> new BitSet())
                            .set(stretches + position / STRETCH_WORDS);
                }
            }
            stretches += Math.ceilDiv(words.length, STRETCH_WORDS);
        }
        return new Coherence(
                stretches,
                topWords.stream()
                        .map(words -> overlaps(Arrays.stream(words)
                                .mapToObj(word -> stretchesOf.getOrDefault(word, new BitSet()))
                                .toList()))
                        .toArray(int[][][]::new));
    }

    private static int[][] overlaps(List<BitSet> sets) {
        int[][] sizes = new int[sets.size()][sets.size()];
        for (int first = 0; first < sizes.length; first++) {
            for (int second = 0; second <= first; second++) {
                BitSet both = (BitSet) sets.get(first).clone();
                both.and(sets.get(second));
                sizes[first][second] = both.cardinality();
            }
        }
        return sizes;
    }

    /** The counts of these documents and some others. */
    public Coherence plus(Coherence other) {
        int[][][] sums = new int[together.length][][];
        Arrays.setAll(sums, topic -> sum(together[topic], other.together[topic]));
        return new Coherence(stretches + other.stretches, sums);
    }

    private static int[][] sum(int[][] first, int[][] second) {
        return IntStream.range(0, first.length)
                .mapToObj(row -> IntStream.range(0, first.length)
                        .map(column -> first[row][column] + second[row][column])
                        .toArray())
                .toArray(int[][]::new);
    }

    /** For each topic, its coherence. */
    double[] scores() {
        return Arrays.stream(together).mapToDouble(this::meanOverPairs).toArray();
    }

    private double meanOverPairs(int[][] counts) {
        var scores = new DoubleSummaryStatistics();
        for (int first = 0; first < counts.length; first++) {
            for (int second = 0; second < first; second++) {
                scores.accept(mutualInformation(counts[first][second], counts[first][first], counts[second][second]));
            }
        }
        return scores.getAverage();
    }

    private double mutualInformation(double both, int first, int second) {
        if (both == 0 || both == stretches) {
            return both == 0 ? -1 : 1;
        }
        return Math.log(both * stretches / first / second) / Math.log(stretches / both);
    }
}

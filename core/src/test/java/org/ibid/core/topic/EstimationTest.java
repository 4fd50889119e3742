package org.ibid.core.topic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.ibid.core.corpus.IntLists;
import org.junit.jupiter.api.Test;

/** Learned priors, folding in and dynamic windows. */
class EstimationTest {
    private static final double[][] EMISSIONS = {{0.9, 0.1}, {0.1, 0.9}};

    private static TopicCounts table(int[]... rows) {
        var builder = new TopicCounts.Builder(rows[0].length, 0);
        for (int[] row : rows) {
            IntStream.range(0, row.length).forEach(topic -> builder.add(topic, row[topic]));
            builder.endRow();
        }
        return builder.build();
    }

    @Test
    void learnsTheAlphaThatMadeTheCounts() {
        double[] alpha = {0.1, 0.4, 1.5};
        var random = new Random(1);
        int[][] owners = new int[3000][3];
        for (int[] owner : owners) {
            for (int drawn = 0; drawn < 40; drawn++) {
                double rest = random.nextDouble(drawn + 2.0);
                int topic = 0;
                while (rest >= owner[topic] + alpha[topic]) {
                    rest -= owner[topic] + alpha[topic];
                    topic++;
                }
                owner[topic]++;
            }
        }
        var counts = new Counts(TopicCounts.zero(1, 3), table(owners), TopicCounts.zero(0, 3));
        Priors priors = Priors.symmetric(3, 1, 0.01, 0.01);
        for (int round = 0; round < 20; round++) {
            priors = Dirichlet.learn(counts, priors);
        }

        for (int topic = 0; topic < 3; topic++) {
            assertThat(priors.alpha()[topic] / alpha[topic]).isCloseTo(1, within(0.1));
        }
    }

    @Test
    void averagesSamples() {
        TopicCounts mean =
                table(new int[] {3, 0}).average(table(new int[] {0, 6})).average(table(new int[] {3, 3}));

        assertThat(mean.meanRow(0)).containsExactly(2, 3);
    }

    @Test
    void foldsOneWordInByBayesRule() {
        FoldIn folded = FoldIn.of(new int[] {0}, word -> EMISSIONS[word], List.of(new double[] {1, 3}));

        assertThat(folded.text()).containsExactly(new double[] {0.75, 0.25}, within(1e-12));
        assertThat(folded.owners().getFirst()).containsExactly(new double[] {1.75 / 5, 3.25 / 5}, within(1e-12));
    }

    @Test
    void givesANewAuthorWhatTheKnownOneDoesNotExplain() {
        int[] words = IntStream.range(0, 200).map(token -> token % 2).toArray();
        List<double[]> owners = List.of(new double[] {1000, 0.1}, new double[] {0.1, 0.1});
        FoldIn folded = FoldIn.of(words, word -> EMISSIONS[word], owners);

        assertThat(folded.owners().getLast()[1]).isGreaterThan(0.9);
        Arrays.sort(words);
        assertThat(FoldIn.of(words, word -> EMISSIONS[word], owners).text()).isEqualTo(folded.text());
    }

    @Test
    void foldsAnEmptyTextIntoItsOwnersMixture() {
        assertThat(FoldIn.of(new int[0], word -> EMISSIONS[word], List.of(new double[] {1, 3}))
                        .text())
                .containsExactly(0.25, 0.75);
    }

    @Test
    void growsAWindowWhileTheFitRises() {
        assertThat(windowAround(2, 0, 9, 4, 9, 0)).containsExactly(1, 4);
        assertThat(windowAround(2, 9, 2, 4, 9, 10)).containsExactly(2, 5);
        assertThat(windowAround(1, 4, 4, 4)).containsExactly(1, 2);
    }

    @Test
    void stopsAWindowAtFiveSentencesAndAtTheEndOfItsDocument() {
        assertThat(windowAround(0, 0, 9, 9, 9, 9, 9, 9, 9)).containsExactly(0, 6);
        assertThat(windowAround(1, 0, 1)).containsExactly(1, 2);
    }

    /**
     * The first sentence and the end of a window. Each sentence has ten words, of which the given number are on the
     * topic of the cited work, whose text follows as the next document.
     */
    private static int[] windowAround(int citing, int... onTopic) {
        int count = onTopic.length;
        var links = new Links(new int[] {0}, IntLists.of(new int[] {0}), 1, Spans.empty(1));
        var owners = IntLists.of(new int[] {0}, new int[] {0});
        var data = new TrainingData(IntLists.of(new int[10 * count], new int[10]), 1, owners, 1, links);
        int[] starts =
                IntStream.rangeClosed(0, count).map(sentence -> 10 * sentence).toArray();
        var sentences =
                new Spans(starts, Arrays.stream(starts).map(start -> start + 10).toArray());
        int[][] topics = IntStream.concat(Arrays.stream(onTopic), IntStream.of(10))
                .mapToObj(words -> new int[] {words, 10 - words})
                .toArray(int[][]::new);
        Spans windows = new DynamicWindows(
                        data, sentences, new int[] {citing}, new int[1], new int[] {1}, IntLists.of(new int[0]))
                .select(table(topics), TopicCounts.zero(1, 2));
        return new int[] {windows.start(0) / 10, windows.end(0) / 10};
    }
}

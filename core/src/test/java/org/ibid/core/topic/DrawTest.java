package org.ibid.core.topic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.ibid.core.corpus.IntLists;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DrawTest {
    private static final Kernel[] KERNELS = {new ScalarKernel(), new VectorKernel()};

    @Test
    void aLogarithmStandsForItsWeightToAFifthOfAPercent() {
        for (double weight = 1e-30; weight < 1e30; weight *= 1.0371) {
            assertThat(Math.pow(2, Logs.of((float) weight) / 256.0) / weight).isCloseTo(1, within(0.002));
        }
    }

    @Test
    void everyKernelGivesTheLogarithmsThatCountingKeeps() {
        int[] counts = {0, 1, 2, 3, 17, 1023, 1024, 1025, 1027, 5001, 65_537, 1 << 24, 99_999_999, 1 << 30, 7, 0};
        for (Kernel kernel : KERNELS) {
            var table = new LogTable(new RowLayout(new int[] {100}, counts.length), kernel);
            table.setPrior(0.01f);
            table.set(0, counts);
            short[] written = table.logs.clone();
            IntStream.range(0, counts.length).forEach(k -> table.put(table.layout.start(0) + k, counts[k]));

            assertThat(table.logs).isEqualTo(written);
        }
    }

    /** The weights span five orders of magnitude, so the least of them win only by a sprint. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void drawsEachTopicByItsWeight(boolean exact) {
        int topics = 21;
        int batch = exact ? 1 : 200;
        int draws = exact ? 200_000 : 4_000_000;
        short[] logs = new short[Kernel.width(topics)];
        Arrays.fill(logs, Logs.of(0));
        IntStream.range(0, topics).forEach(k -> logs[k] = Logs.of((float) Math.pow(10, -k / 4.0)));
        var race = new Race(topics, exact, new ScalarKernel());
        race.restart(new SplittableRandom(1));
        int[] drawn = new int[topics];
        char[] chosen = new char[batch];
        for (int round = 0; round < draws / batch; round++) {
            race.run(logs, new int[batch], 0, new short[logs.length], chosen, 0, batch);
            IntStream.range(0, batch).forEach(i -> drawn[chosen[i]]++);
        }

        double total = IntStream.range(0, topics)
                .mapToDouble(k -> Math.pow(10, -k / 4.0))
                .sum();
        for (int k = 0; k < topics; k++) {
            double expected = draws * Math.pow(10, -k / 4.0) / total;
            // Tokens that read one time are not independent, which widens the error of the fast path.
            double error = 4 * Math.sqrt(expected) + (exact ? 0.004 : k < 8 ? 0.05 : 0.25) * expected;
            assertThat((double) drawn[k]).as("topic %d", k).isCloseTo(expected, within(error));
        }
    }

    @Test
    void aListedRowKeepsWhatItsDocumentCounted() {
        int topics = 130;
        var layout = new RowLayout(IntLists.of(new int[] {2, 0, 2}, new int[] {0}), 3, topics);
        var table = new LogTable(layout, new VectorKernel());
        table.open(0);
        table.count(layout.places(), new char[] {129, 64, 129}, 0, 3, 1);
        table.close(0);
        table.open(1);
        table.count(layout.places(), new char[] {0, 0, 0, 5}, 3, 4, 1);
        table.close(1);

        assertThat(table.changesFrom(TopicCounts.zero(3, topics)))
                .isEqualTo(new TopicCounts(
                        topics, IntLists.of(new int[] {5, 64}, new int[0], new int[] {129}), new int[] {1, 1, 2}, 1));
    }

    @Test
    void dealsSharedWordsInTurnAndLeavesTheRestOfTheLinksOnTheirOwn() {
        var windows = new Spans(new int[] {0, 2, 6, 6, 0}, new int[] {5, 6, 7, 7, 0});
        var targets = IntLists.of(new int[][] {{0}, {0}, {0}, {0}, {0}});
        var data = new TrainingData(
                IntLists.of(new int[8]), 1, IntLists.of(new int[] {0}), 1, new Links(new int[5], targets, 1, windows));

        assertThat(Dealer.deal(data)).containsExactly(0, 0, 1, 0, 1, 1, 2, -1, -1, -1, -1, 3, 4);
    }
}

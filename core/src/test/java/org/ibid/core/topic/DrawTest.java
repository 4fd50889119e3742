package org.ibid.core.topic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.ibid.core.corpus.IntLists;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DrawTest {
    /** Only the second and the fourth choice have any weight. */
    private static final float[] SUMS = {0, 1, 1, 3, 3};

    @Test
    void neverTakesAChoiceWithNoWeight() {
        assertThat(Lottery.find(SUMS, 5, 1, 0, 0)).isEqualTo(1);
        assertThat(Lottery.find(SUMS, 5, 1, 0, 1)).isEqualTo(3);
        assertThat(Lottery.find(SUMS, 5, 1, 0, Math.nextDown(1f) * 3)).isEqualTo(3);
    }

    @Test
    void takesTheEndsOfASparseRow() {
        var rows = new SparseRows(new int[] {1}, 4);
        rows.load(new TopicCounts(4, IntLists.of(new int[] {1, 3}), new int[] {2, 5}, 1));
        float[] factor = {1, 1, 1, 1};

        assertThat(rows.topicAt(0, 0 * rows.weigh(0, factor))).isEqualTo(1);
        assertThat(rows.topicAt(0, Math.nextDown(rows.weigh(0, factor)))).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void drawsEachTopicByItsWeight(boolean together) {
        int topics = 21;
        int batch = 50;
        int rounds = 2000;
        int[] counts =
                IntStream.range(0, Kernel.width(topics)).map(k -> k * k % 7).toArray();
        float[] factor = new float[counts.length];
        IntStream.range(0, topics).forEach(k -> factor[k] = 1f / (1 + k % 5));
        var draw = new DenseDraw(topics, new ScalarKernel(), new Lottery(batch, new ScalarKernel()));
        draw.weigh(counts, new int[batch], 0, batch, 0.5f, factor);
        int[] drawn = new int[topics];
        char[] chosen = new char[batch];
        for (int round = 0; round < rounds; round++) {
            draw.drawAll(chosen, 0, batch);
            IntStream.range(0, batch).forEach(i -> drawn[together ? chosen[i] : draw.draw(i)]++);
        }

        double total = IntStream.range(0, topics)
                .mapToDouble(k -> (counts[k] + 0.5) * factor[k])
                .sum();
        assertThat((double) draw.mass(0)).isCloseTo(total, within(1e-4));
        for (int k = 0; k < topics; k++) {
            double expected = batch * rounds * (counts[k] + 0.5) * factor[k] / total;
            assertThat((double) drawn[k]).isCloseTo(expected, within(4 * Math.sqrt(expected)));
        }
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

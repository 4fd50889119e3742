package org.ibid.engine.related;

import static org.assertj.core.api.Assertions.assertThat;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class KMinTest {
    private static final int WORKS = 12;

    @Test
    void runsFromTheSameListToNothingInCommon() {
        assertThat(KMin.distance(new int[] {1, 2, 3}, new int[] {1, 2, 3})).isZero();
        assertThat(KMin.distance(new int[] {1, 2, 3}, new int[] {4, 5})).isOne();
        assertThat(KMin.distance(new int[] {1}, new int[0])).isOne();
    }

    @Test
    void countsEveryPairThatTheListsOrderDifferently() {
        var random = new Random(1);
        for (int trial = 0; trial < 200; trial++) {
            int[] first = randomList(random);
            int[] second = randomList(random);
            double discordant = 0;
            for (int a = 0; a < WORKS; a++) {
                for (int b = 0; b < WORKS; b++) {
                    discordant += rank(first, a) < rank(first, b) && rank(second, a) > rank(second, b) ? 1 : 0;
                }
            }

            assertThat(KMin.distance(first, second)).isEqualTo(discordant / (first.length * second.length));
        }
    }

    private static int[] randomList(Random random) {
        return Arrays.copyOf(IntArrays.shuffle(IntStream.range(0, WORKS).toArray(), random), 1 + random.nextInt(WORKS));
    }

    private static int rank(int[] list, int work) {
        return IntStream.range(0, list.length)
                .filter(rank -> list[rank] == work)
                .findFirst()
                .orElse(WORKS);
    }
}

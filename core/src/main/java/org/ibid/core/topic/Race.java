package org.ibid.core.topic;

import java.util.SplittableRandom;

/**
 * Draws topics by a race. Each topic takes an exponential time, divided by its weight, and the first to finish wins. In
 * {@link Logs logarithms} that is one pass of additions over a row, with no sums to store and none to search.
 *
 * <p>A new time for every topic of every token would cost far more than the pass. So tokens read one strip of times
 * at different offsets. It is renewed bit by bit. A very short time would then carry all its readers off to unlikely
 * topics together. The strip therefore holds none: those come as <em>sprints</em>, each for one topic of one token.
 */
final class Race {
    private static final int OFFSETS = 4096;

    /** About so many tokens read a time before it is replaced. */
    private static final int READS_A_TIME = 2048;

    /** One token in so many has a sprint. */
    private static final int TOKENS_A_SPRINT = 8;

    private static final float LEAST_TIME = 1e-9f;

    /** Moves the sums of logarithms, from −192 to 46 at the most extreme priors, into the range of a short. */
    private static final int LIFT = 72 << Logs.FRACTION_BITS;

    private final Kernel kernel;
    private final int topicCount;
    private final int offsets;
    private final int readsATime;

    /** A time below this is a sprint. The others, having no memory, are this much more than a new time. */
    private final double sprint;

    private final short[] strip;
    private final int[] winners;
    private SplittableRandom random = new SplittableRandom(0);
    private int offset;
    private int oldest;
    private int reads;

    /** Sprints are a Poisson process along the topics of one token after another. This many lie before the next. */
    private double untilSprint;

    /** @param exact whether to renew the strip for each run, which must then be of one token */
    Race(int topicCount, boolean exact, Kernel kernel) {
        this.kernel = kernel;
        this.topicCount = topicCount;
        offsets = exact ? 1 : OFFSETS;
        readsATime = exact ? 1 : READS_A_TIME;
        sprint = 1.0 / (TOKENS_A_SPRINT * topicCount);
        strip = new short[offsets - 1 + Kernel.width(topicCount)];
        winners = new int[Planner.MAX_BATCH];
    }

    /** Forgets all earlier times, so that the draws depend on the generator alone. */
    void restart(SplittableRandom generator) {
        random = generator;
        offset = 0;
        oldest = 0;
        reads = strip.length * readsATime;
        untilSprint = random.nextExponential() / sprint;
    }

    /** Draws the topics of some slots, whose rows start at {@code rows[firstRow]} and so on. The factor is in each weight. */
    void run(short[] logs, int[] rows, int firstRow, short[] factor, char[] topics, int from, int to) {
        int count = to - from;
        renewStrip();
        offset = kernel.race(logs, rows, firstRow, count, factor, strip, offset, offsets, winners);
        reads += count * factor.length;
        for (; untilSprint < count * topicCount; untilSprint += random.nextExponential() / sprint) {
            int passed = (int) untilSprint;
            int token = passed / topicCount;
            int topic = passed % topicCount;
            int score = logs[rows[firstRow + token] + topic] + factor[topic] + speed((untilSprint - passed) * sprint);
            winners[token] = Math.max(winners[token], (score << Short.SIZE) | topic);
        }
        untilSprint -= count * topicCount;
        for (int i = 0; i < count; i++) {
            // Only weights that underflow could lose to the padding.
            topics[from + i] = (char) Math.min((char) winners[i], topicCount - 1);
        }
    }

    private void renewStrip() {
        for (; reads >= readsATime; reads -= readsATime) {
            strip[oldest] = speed(sprint + random.nextExponential());
            oldest = oldest + 1 < strip.length ? oldest + 1 : 0;
        }
    }

    private static short speed(double time) {
        return (short) (LIFT - Logs.of((float) time + LEAST_TIME));
    }
}

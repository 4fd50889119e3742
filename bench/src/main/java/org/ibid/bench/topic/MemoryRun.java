package org.ibid.bench.topic;

import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.ibid.core.corpus.IntLists;
import org.ibid.core.topic.Chain;
import org.ibid.core.topic.ChainState;
import org.ibid.core.topic.Links;
import org.ibid.core.topic.Priors;
import org.ibid.core.topic.SamplerOptions;
import org.ibid.core.topic.Spans;
import org.ibid.core.topic.TrainingData;

/**
 * ACT with sampled credit on 100M generated tokens and 500,000 cited authors. The words are random, so the counts stay
 * spread over the topics, which is the worst case for memory.
 */
final class MemoryRun {
    private static final int DOCUMENTS = 50_000;
    private static final int LENGTH = 2_000;
    private static final int WORDS = 100_000;
    private static final int AUTHORS = 100_000;
    private static final int CITED_AUTHORS = 500_000;
    private static final int BYLINE = 3;
    private static final int LINK_SPACING = 50;
    private static final int WINDOW = 12;
    private static final int TOPICS = 200;
    private static final int SWEEPS = 2;

    private MemoryRun() {}

    public static void main(String[] args) {
        TrainingData data = generate();
        int threads = Runtime.getRuntime().availableProcessors();
        long before = liveBytes();
        Chain chain = Chain.start(data, Priors.ofPaper(TOPICS), new SamplerOptions(Run.SEED, threads, false));
        long start = System.nanoTime();
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            chain.sweep();
        }
        double seconds = (System.nanoTime() - start) / 1e9 / SWEEPS;
        chain.learnPriors();
        ChainState snapshot = chain.snapshot();
        long held = liveBytes() - before;
        System.out.printf(
                "%,d tokens, %,d cited authors, K = %d, threads = %d: %d sweeps of %.1f s, log-likelihood %.3f%n",
                data.tokenCount(), CITED_AUTHORS, TOPICS, threads, snapshot.sweeps(), seconds, chain.logLikelihood());
        System.out.printf(
                "  chain and snapshot hold %.1f GB of a %.1f GB heap; the estimate of the peak is %.1f GB%n",
                held / 1e9, Runtime.getRuntime().maxMemory() / 1e9, Chain.bytesNeeded(data, TOPICS, threads) / 1e9);
    }

    private static long liveBytes() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    private static TrainingData generate() {
        var random = new SplittableRandom(Run.SEED);
        int[] words = new int[DOCUMENTS * LENGTH];
        // A uniform logarithm gives Zipf's law.
        Arrays.setAll(words, _ -> (int) Math.exp(random.nextDouble(Math.log(WORDS))) - 1);
        int links = words.length / LINK_SPACING;
        int[] starts =
                IntStream.range(0, links).map(link -> link * LINK_SPACING).toArray();
        return new TrainingData(
                evenRows(words, LENGTH),
                WORDS,
                bylines(DOCUMENTS, AUTHORS, random),
                AUTHORS,
                new Links(
                        Arrays.stream(starts).map(start -> start / LENGTH).toArray(),
                        bylines(links, CITED_AUTHORS, random),
                        CITED_AUTHORS,
                        new Spans(
                                starts,
                                Arrays.stream(starts)
                                        .map(start -> start + WINDOW)
                                        .toArray())));
    }

    private static IntLists bylines(int count, int people, SplittableRandom random) {
        int[] values = random.ints(count, 0, people - BYLINE + 1)
                .flatMap(first -> IntStream.range(first, first + BYLINE))
                .toArray();
        return evenRows(values, BYLINE);
    }

    private static IntLists evenRows(int[] values, int length) {
        return new IntLists(
                IntStream.rangeClosed(0, values.length / length)
                        .map(row -> row * length)
                        .toArray(),
                values);
    }
}

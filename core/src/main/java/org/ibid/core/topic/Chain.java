package org.ibid.core.topic;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A Markov chain over the assignments of a corpus, which its caller drives sweep by sweep. It holds the priors, and its
 * {@link Shards} hold the tokens and the counts. Not thread-safe.
 */
public final class Chain {
    private final Shards shards;
    private TrainingData data;
    private Priors priors;
    private @Nullable Counts counts;
    private int sweeps;

    private Chain(TrainingData data, Priors priors, int sweeps, Shards shards) {
        this.data = data;
        this.priors = priors;
        this.sweeps = sweeps;
        this.shards = shards;
    }

    /** Starts from random assignments, on threads. */
    public static Chain start(TrainingData data, Priors priors, SamplerOptions options) {
        return start(data, priors, options, Shards.ON_THREADS);
    }

    /** Starts from random assignments, wherever the factory puts the shards. */
    public static Chain start(TrainingData data, Priors priors, SamplerOptions options, Shards.Factory factory) {
        return new Chain(data, priors, 0, factory.create(data, null, priors.topicCount(), options));
    }

    /** Goes on from a {@link #snapshot}, on threads. */
    public static Chain resume(TrainingData data, SamplerOptions options, ChainState state) {
        return resume(data, options, state, Shards.ON_THREADS);
    }

    /** Goes on from a {@link #snapshot}, wherever the factory puts the shards. */
    public static Chain resume(TrainingData data, SamplerOptions options, ChainState state, Shards.Factory factory) {
        TrainingData current = data.withWindows(state.windows());
        Shards shards = factory.create(current, state, state.priors().topicCount(), options);
        return new Chain(current, state.priors(), state.sweeps(), shards);
    }

    /** About the most memory that a chain on threads holds at once, not counting the data. */
    public static long bytesNeeded(TrainingData data, int topicCount, int threads) {
        return Footprint.bytes(data, topicCount, threads);
    }

    /** Draws every token once. */
    public void sweep() {
        shards.sweep(priors, sweeps + 1);
        counts = null;
        sweeps++;
    }

    /** The number of sweeps so far. */
    public int sweeps() {
        return sweeps;
    }

    public Priors priors() {
        return priors;
    }

    public Spans windows() {
        return data.links().windows();
    }

    /** The counts of the current sample. */
    public Counts counts() {
        if (counts == null) {
            counts = shards.counts();
        }
        return counts;
    }

    /** The log-likelihood of equation 7, divided by the number of words. */
    public double logLikelihood() {
        double words = Arrays.stream(counts().words().topicTotals()).sum();
        return Dirichlet.logLikelihood(counts(), priors) / Math.max(1, words);
    }

    /** Fits the priors to the current sample. */
    public void learnPriors() {
        priors = Dirichlet.learn(counts(), priors);
    }

    /** For each document, the topics of its words. */
    public TopicCounts documentTopics() {
        return topicsOf(Spans.ofRows(data.words()));
    }

    /** For each link, the topics of all the words in its window, shared or not. With no window, its own topic. */
    public TopicCounts linkTopics() {
        Spans spans = new Spans(windows().starts().clone(), windows().ends().clone());
        for (int link = 0; link < spans.count(); link++) {
            if (spans.isEmpty(link)) {
                spans.starts()[link] = data.tokenCount() + link;
                spans.ends()[link] = data.tokenCount() + link + 1;
            }
        }
        return topicsOf(spans);
    }

    /** For each span, the topics of its words. */
    public TopicCounts topicsOf(Spans spans) {
        return shards.topicsOf(spans);
    }

    /** Moves the links' windows. Every word keeps its topic and its owner. */
    public void replaceWindows(Spans windows) {
        data = data.withWindows(windows);
        counts = null;
        shards.replaceWindows(windows);
    }

    /** A copy of the state, from which {@link #resume} goes on bit for bit. */
    public ChainState snapshot() {
        return new ChainState(sweeps, priors, windows(), shards.snapshot(sweeps));
    }
}

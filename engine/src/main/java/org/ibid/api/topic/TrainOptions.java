package org.ibid.api.topic;

import static org.ibid.api.InvalidOptionException.require;

/**
 * How to train a topic model. The same corpus and options give the same model, bit for bit.
 *
 * @param model falls back to a simpler model where the corpus lacks what this one needs
 * @param topics how many topics, or {@link #AUTOMATIC} for a number that suits the corpus
 * @param iterations exactly how many sweeps, or {@link #AUTOMATIC} to stop when the fit stops improving
 */
public record TrainOptions(
        ModelKind model,
        Window window,
        Credit credit,
        PriorChoice priors,
        int topics,
        int iterations,
        long seed,
        int threads) {
    /** Leaves a number to Ibid. */
    public static final int AUTOMATIC = 0;

    public static final int MOST_TOPICS = 10_000;
    public static final int MOST_THREADS = 1024;

    public TrainOptions {
        require(topics >= 0 && topics <= MOST_TOPICS, "The number of topics must be from 1 to " + MOST_TOPICS + ".");
        require(iterations >= 0, "The number of iterations must be 1 or more.");
        require(
                threads >= 1 && threads <= MOST_THREADS,
                "The number of threads must be from 1 to " + MOST_THREADS + ".");
    }

    /** ACT with sentence windows, shared credit and learned priors, on every processor. */
    public static TrainOptions defaults() {
        int threads = Math.min(Runtime.getRuntime().availableProcessors(), MOST_THREADS);
        return new TrainOptions(
                ModelKind.ACT, Window.SENTENCE, Credit.SHARED, PriorChoice.LEARNED, AUTOMATIC, AUTOMATIC, 1, threads);
    }

    public TrainOptions withModel(ModelKind model) {
        return new TrainOptions(model, window, credit, priors, topics, iterations, seed, threads);
    }

    public TrainOptions withWindow(Window window) {
        return new TrainOptions(model, window, credit, priors, topics, iterations, seed, threads);
    }

    public TrainOptions withCredit(Credit credit) {
        return new TrainOptions(model, window, credit, priors, topics, iterations, seed, threads);
    }

    public TrainOptions withPriors(PriorChoice priors) {
        return new TrainOptions(model, window, credit, priors, topics, iterations, seed, threads);
    }

    public TrainOptions withTopics(int topics) {
        return new TrainOptions(model, window, credit, priors, topics, iterations, seed, threads);
    }

    public TrainOptions withIterations(int iterations) {
        return new TrainOptions(model, window, credit, priors, topics, iterations, seed, threads);
    }

    public TrainOptions withSeed(long seed) {
        return new TrainOptions(model, window, credit, priors, topics, iterations, seed, threads);
    }

    public TrainOptions withThreads(int threads) {
        return new TrainOptions(model, window, credit, priors, topics, iterations, seed, threads);
    }
}

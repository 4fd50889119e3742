package org.ibid.bench.topic;

import java.util.function.Predicate;
import org.ibid.core.topic.Chain;
import org.ibid.core.topic.Priors;
import org.ibid.core.topic.SamplerOptions;
import org.ibid.core.topic.TrainingData;

/** Some sweeps from a random start with the paper's priors. Setting up and measuring the fit are not timed. */
record Run(int tokens, int sweeps, double seconds, double logLikelihood) {
    static final int SEED = 1;

    static Run of(TrainingData data, int topics, int threads, int sweeps) {
        return until(data, topics, threads, chain -> chain.sweeps() >= sweeps);
    }

    static Run until(TrainingData data, int topics, int threads, Predicate<Chain> isDone) {
        Chain chain = Chain.start(data, Priors.ofPaper(topics), new SamplerOptions(SEED, threads, false));
        long nanos = 0;
        do {
            long start = System.nanoTime();
            chain.sweep();
            nanos += System.nanoTime() - start;
        } while (!isDone.test(chain));
        return new Run(data.tokenCount(), chain.sweeps(), nanos / 1e9, chain.logLikelihood());
    }

    double millionsASecond() {
        return tokens / 1e6 * sweeps / seconds;
    }
}

package org.ibid.app.cli;

import java.util.Objects;
import org.ibid.api.InvalidOptionException;
import org.ibid.api.topic.Credit;
import org.ibid.api.topic.PriorChoice;
import org.ibid.api.topic.TrainOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that training and its experiments share. */
final class SamplingFlags {
    @Option(
            names = "--credit",
            paramLabel = "CREDIT",
            description = "How co-authors divide a citation: shared (default), or sampled as in Kataria et al.")
    private @Nullable Credit credit;

    @Option(names = "--priors", paramLabel = "PRIORS", description = "learned (default), or fixed at 50/K and 0.01.")
    private @Nullable PriorChoice priors;

    @Option(
            names = "--iterations",
            paramLabel = "N",
            description = "Run exactly N sweeps (default: stop when the fit stops improving).")
    private @Nullable Integer iterations;

    @Option(names = "--seed", paramLabel = "S", description = "Seeds the sampler (default: 1).")
    private @Nullable Long seed;

    @Option(names = "--threads", paramLabel = "T", description = "Threads to use (default: one for each processor).")
    private @Nullable Integer threads;

    /** The options with whatever the user set. */
    TrainOptions applyTo(TrainOptions options) {
        return options.withCredit(Objects.requireNonNullElse(credit, options.credit()))
                .withPriors(Objects.requireNonNullElse(priors, options.priors()))
                .withIterations(positiveOr(options.iterations(), "--iterations", iterations))
                .withSeed(Objects.requireNonNullElse(seed, options.seed()))
                .withThreads(positiveOr(options.threads(), "--threads", threads));
    }

    boolean hasThreads() {
        return threads != null;
    }

    static int positiveOr(int usual, String option, @Nullable Integer value) {
        if (value == null) {
            return usual;
        }
        InvalidOptionException.require(value > 0, option + " takes a number of 1 or more.");
        return value;
    }
}

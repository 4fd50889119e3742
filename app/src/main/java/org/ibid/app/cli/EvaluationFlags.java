package org.ibid.app.cli;

import org.ibid.api.rank.EvaluationOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of the commands that test a ranking. */
final class EvaluationFlags {
    @Option(
            names = "--year",
            paramLabel = "YEAR",
            description = "Hide and test on the papers of this year and later (default: the latest with enough).")
    private @Nullable Integer year;

    @Option(
            names = "--papers",
            paramLabel = "N",
            description = "The most test papers to use; 0 for all (default: ${DEFAULT-VALUE}).")
    private int papers = EvaluationOptions.DEFAULTS.papers();

    @Option(names = "--ablation", description = "Also refit and test the blend without each group of features.")
    private boolean ablation;

    @Option(names = "--seed", paramLabel = "S", description = "Picks the queries (default: ${DEFAULT-VALUE}).")
    private long seed = EvaluationOptions.DEFAULTS.seed();

    EvaluationOptions options() {
        return new EvaluationOptions(year, papers, ablation, seed);
    }
}

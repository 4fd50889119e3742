package org.ibid.api.rank;

import static org.ibid.api.InvalidOptionException.require;

import org.jspecify.annotations.Nullable;

/**
 * How to test a ranking on the workspace's own papers.
 *
 * @param year papers of this year and later are hidden and tested on; null picks the latest year with enough papers
 * @param papers the most test papers to use, or 0 for all
 * @param ablation whether to refit and test the blend without each group of features
 * @param seed picks the test papers and what they show
 */
public record EvaluationOptions(@Nullable Integer year, int papers, boolean ablation, long seed) {
    public static final EvaluationOptions DEFAULTS = new EvaluationOptions(null, 300, false, 1);

    public EvaluationOptions {
        require(papers >= 0, "The number of test papers must be 0 (all) or more.");
    }
}

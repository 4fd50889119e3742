package org.ibid.engine.rank;

import java.util.List;
import java.util.function.Supplier;
import org.ibid.core.corpus.Ranking;

/**
 * A query made from a hidden paper, with its right answers.
 *
 * @param targets the distinct right answers, at least one, whether or not they are among the candidates
 * @param rareTargets those of the targets that were rarely cited before the split
 * @param baselines the rankings to compare with, which only an evaluation computes
 */
public record Example(Candidates candidates, int[] targets, int[] rareTargets, List<Baseline> baselines) {
    /** How many items a baseline needs to rank. */
    public static final int RANKS_SCORED = 100;

    /** A named ranking of the same query. */
    public record Baseline(String name, Supplier<Ranking> ranking) {}
}

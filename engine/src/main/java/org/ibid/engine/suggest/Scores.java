package org.ibid.engine.suggest;

import java.util.Arrays;
import java.util.function.IntFunction;
import org.ibid.core.corpus.Ranking;
import org.ibid.core.graph.SparseVector;

/** The few operations on scores that all features are made of. */
final class Scores {
    private Scores() {}

    static double[] widen(float[] scores) {
        double[] wide = new double[scores.length];
        Arrays.setAll(wide, item -> scores[item]);
        return wide;
    }

    /** The items with the highest positive scores, or all with a positive score where the limit is 0. */
    static Ranking best(double[] scores, int limit) {
        return Ranking.top(scores, _ -> true, limit);
    }

    static Ranking best(SparseVector scores, int limit) {
        return Ranking.top(scores.works(), scores.values(), limit);
    }

    /** Weights that sum to 1 and follow score<sup>sharpness</sup>, so that the best few count most. */
    static SparseVector weights(Ranking ranking, double sharpness) {
        double[] powers = Arrays.stream(ranking.scores())
                .map(score -> Math.pow(score, sharpness))
                .toArray();
        double total = Arrays.stream(powers).sum();
        var weights = new SparseVector();
        for (int rank = 0; rank < powers.length; rank++) {
            weights.add(ranking.items()[rank], powers[rank] / total);
        }
        return weights;
    }

    /** Gives each voter's weight to everything that it votes for, such as a work's to its authors. */
    static SparseVector votes(SparseVector voters, IntFunction<int[]> choices) {
        var votes = new SparseVector();
        voters.forEach((voter, weight) -> {
            for (int choice : choices.apply(voter)) {
                votes.add(choice, weight);
            }
        });
        return votes;
    }

    /** ln(1 + score / floor): a logarithm that levels off below the floor. */
    static double log(double score, double floor) {
        return Math.log1p(score / floor);
    }
}

package org.ibid.core.topic;

import it.unimi.dsi.fastutil.ints.Int2IntAVLTreeMap;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/**
 * The topics of a text that a trained model has not seen, and the mixtures of its owners (equations 8 and 9).
 *
 * <p>The topics stay as they were trained. In place of a draw, each token takes its whole distribution over owners and
 * topics, which is the zero-order collapsed variational update. So nothing is random, and word order does not matter.
 *
 * @param text for each topic, its share of the text; for an empty text, the mean of the owners' mixtures
 * @param owners for each owner, the mixture θ once the text is counted
 */
public record FoldIn(double[] text, List<double[]> owners) {
    private static final int MAX_PASSES = 50;
    private static final double TOLERANCE = 1e-3;

    /**
     * Folds in one text.
     *
     * @param tokens the words of the text that the model knows, and anything else that a topic emits
     * @param emission for a token, its probability under each topic
     * @param pseudoCounts for each of at least one owner, α plus the owner's training counts, if there are any
     */
    public static FoldIn of(int[] tokens, IntFunction<double[]> emission, List<double[]> pseudoCounts) {
        Int2IntAVLTreeMap frequencies = new Int2IntAVLTreeMap();
        Arrays.stream(tokens).forEach(token -> frequencies.addTo(token, 1));
        Mixtures mixtures = new Mixtures(pseudoCounts);
        List<Term> terms = frequencies.int2IntEntrySet().stream()
                .map(entry -> mixtures.term(emission.apply(entry.getIntKey()), entry.getIntValue()))
                .toList();
        for (int pass = 0; pass < MAX_PASSES; pass++) {
            double moved = 0;
            for (Term term : terms) {
                moved += mixtures.update(term);
            }
            if (moved <= TOLERANCE * tokens.length) {
                break;
            }
        }
        List<double[]> owners =
                Arrays.stream(mixtures.counts).map(FoldIn::normalized).toList();
        double[] text = new double[owners.getFirst().length];
        for (Term term : terms) {
            Arrays.stream(term.shares).forEach(shares -> addTo(text, shares, term.frequency));
        }
        if (terms.isEmpty()) {
            owners.forEach(mixture -> addTo(text, mixture, 1));
        }
        return new FoldIn(normalized(text), owners);
    }

    private static void addTo(double[] sums, double[] values, double weight) {
        for (int topic = 0; topic < sums.length; topic++) {
            sums[topic] += weight * values[topic];
        }
    }

    private static double[] normalized(double[] weights) {
        double total = Arrays.stream(weights).sum();
        return Arrays.stream(weights).map(weight -> weight / total).toArray();
    }

    /** A distinct token, with its share for each owner and topic. */
    private record Term(double[] emission, int frequency, double[][] shares) {}

    /** The owners' expected counts, with their pseudo-counts. */
    private static final class Mixtures {
        private final List<double[]> pseudoCounts;
        private final double[][] counts;
        private final double[] totals;
        private final double[][] weights;

        Mixtures(List<double[]> pseudoCounts) {
            this.pseudoCounts = pseudoCounts;
            counts = pseudoCounts.stream().map(double[]::clone).toArray(double[][]::new);
            totals = pseudoCounts.stream()
                    .mapToDouble(row -> Arrays.stream(row).sum())
                    .toArray();
            weights = new double[counts.length][counts[0].length];
        }

        Term term(double[] emission, int frequency) {
            return new Term(emission, frequency, new double[counts.length][emission.length]);
        }

        /** Shares the term out again, and returns how many tokens' worth moved. */
        double update(Term term) {
            double sum = 0;
            for (int owner = 0; owner < counts.length; owner++) {
                sum += weigh(term, owner);
            }
            double moved = 0;
            for (int owner = 0; owner < counts.length; owner++) {
                moved += share(term, owner, 1 / sum);
            }
            return moved;
        }

        /** p(z = k, x) ∝ φ(k) · (n(x, k) + α(k)) / (n(x) + Σα), where n leaves out one token of the term. */
        private double weigh(Term term, int owner) {
            double[] shares = term.shares[owner];
            double[] floor = pseudoCounts.get(owner);
            double own = 0;
            for (double share : shares) {
                own += share;
            }
            double scale = 1 / (totals[owner] - own);
            double sum = 0;
            for (int topic = 0; topic < shares.length; topic++) {
                // Rounding must not take a count below its prior.
                double count = Math.max(counts[owner][topic] - shares[topic], floor[topic]);
                weights[owner][topic] = term.emission[topic] * count * scale;
                sum += weights[owner][topic];
            }
            return sum;
        }

        private double share(Term term, int owner, double scale) {
            double[] shares = term.shares[owner];
            double moved = 0;
            double gained = 0;
            for (int topic = 0; topic < shares.length; topic++) {
                double share = weights[owner][topic] * scale;
                double change = term.frequency * (share - shares[topic]);
                shares[topic] = share;
                counts[owner][topic] += change;
                gained += change;
                moved += Math.abs(change);
            }
            totals[owner] += gained;
            return moved;
        }
    }
}

package org.ibid.core.topic;

import java.util.Arrays;
import org.apache.commons.numbers.gamma.Digamma;
import org.apache.commons.numbers.gamma.LogGamma;

/** The likelihood of counts whose multinomials have been integrated out, and the priors that raise it. */
public final class Dirichlet {
    private static final int FIXED_POINT_STEPS = 10;

    /** Keeps a topic that has lost its tokens able to win some back. */
    private static final double MIN_LEARNED = 1e-4;

    /** Counts with no clustering at all would drive a prior to infinity. */
    private static final double MAX_LEARNED = 100;

    private Dirichlet() {}

    /** Equation 7: log p(w, c, z | x) = Σ log Δ(n + prior) / Δ(prior), over the topics twice and over the owners. */
    public static double logLikelihood(Counts counts, Priors priors) {
        return ofOwners(counts.owners()).logLikelihood(priors.alpha())
                + ofTopics(counts.words()).logLikelihood(new double[] {priors.beta()})
                + ofTopics(counts.cited()).logLikelihood(new double[] {priors.gamma()});
    }

    /** Moves α, topic by topic, and β towards their maximum likelihood. */
    public static Priors learn(Counts counts, Priors priors) {
        double[] alpha = ofOwners(counts.owners()).learn(priors.alpha());
        double beta = ofTopics(counts.words()).learn(new double[] {priors.beta()})[0];
        // Each mention repeats its target for a whole window, which would pass for clustering and drive γ to zero.
        return new Priors(alpha, beta, priors.gamma());
    }

    private static Evidence ofOwners(TopicCounts table) {
        Histogram[] cells = new Histogram[table.topicCount()];
        Arrays.setAll(cells, _ -> new Histogram());
        Histogram totals = new Histogram();
        for (int row = 0; row < table.rowCount(); row++) {
            int total = 0;
            for (int position = table.start(row); position < table.end(row); position++) {
                cells[table.topic(position)].add(table.counts()[position]);
                total += table.counts()[position];
            }
            totals.add(total);
        }
        return new Evidence(cells, 1, totals);
    }

    private static Evidence ofTopics(TopicCounts table) {
        Histogram cells = new Histogram();
        Arrays.stream(table.counts()).forEach(cells::add);
        Histogram totals = new Histogram();
        Arrays.stream(table.topicTotals()).forEach(total -> totals.add((int) total));
        return new Evidence(new Histogram[] {cells}, table.rowCount(), totals);
    }

    /**
     * Draws from several multinomials with one prior.
     *
     * @param cells for each parameter of the prior, the counts of the outcomes that it governs
     * @param outcomes the number of outcomes that share each parameter
     * @param totals the number of draws from each multinomial
     */
    private record Evidence(Histogram[] cells, int outcomes, Histogram totals) {
        double logLikelihood(double[] prior) {
            double sum = -totals.rise(LogGamma::value, mass(prior));
            for (int i = 0; i < prior.length; i++) {
                sum += cells[i].rise(LogGamma::value, prior[i]);
            }
            return sum;
        }

        /** Minka's fixed point: a ← a · Σ (ψ(n + a) − ψ(a)) / Σ (ψ(total + Σa) − ψ(Σa)). */
        double[] learn(double[] start) {
            double[] prior = start.clone();
            for (int step = 0; step < FIXED_POINT_STEPS; step++) {
                double denominator = outcomes * totals.rise(Digamma::value, mass(prior));
                for (int i = 0; i < prior.length && denominator > 0; i++) {
                    double next = prior[i] * cells[i].rise(Digamma::value, prior[i]) / denominator;
                    prior[i] = Math.clamp(next, MIN_LEARNED, MAX_LEARNED);
                }
            }
            return prior;
        }

        private double mass(double[] prior) {
            return outcomes * Arrays.stream(prior).sum();
        }
    }
}

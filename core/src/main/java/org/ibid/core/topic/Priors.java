package org.ibid.core.topic;

import java.io.Serializable;
import java.util.Arrays;

/**
 * The Dirichlet priors. The length of {@code alpha} is the number of topics.
 *
 * @param alpha for each topic, its pseudo-count in every owner's mixture
 * @param beta the pseudo-count of each word in a topic
 * @param gamma the pseudo-count of each cited work or author in a topic
 */
public record Priors(double[] alpha, double beta, double gamma) implements Serializable {
    public static final int MAX_TOPICS = 10_000;

    public Priors {
        if (alpha.length < 1 || alpha.length > MAX_TOPICS) {
            throw new IllegalArgumentException("The number of topics must be from 1 to " + MAX_TOPICS);
        }
        if (!Arrays.stream(alpha).allMatch(Priors::isValid) || !isValid(beta) || !isValid(gamma)) {
            throw new IllegalArgumentException("Priors must be positive and finite");
        }
    }

    public static Priors symmetric(int topicCount, double alpha, double beta, double gamma) {
        double[] alphas = new double[topicCount];
        Arrays.fill(alphas, alpha);
        return new Priors(alphas, beta, gamma);
    }

    /** The settings of Kataria et al.: α = 50/K and β = γ = 0.01. */
    public static Priors ofPaper(int topicCount) {
        return symmetric(topicCount, 50.0 / topicCount, 0.01, 0.01);
    }

    public int topicCount() {
        return alpha.length;
    }

    public double alphaSum() {
        return Arrays.stream(alpha).sum();
    }

    /** A prior for the sampler, kept within bounds at which weights fit in a float and {@link Race} scores in a short. */
    static float asFloat(double prior) {
        return (float) Math.clamp(prior, 1e-9, 1e9);
    }

    private static boolean isValid(double prior) {
        return prior > 0 && Double.isFinite(prior);
    }
}

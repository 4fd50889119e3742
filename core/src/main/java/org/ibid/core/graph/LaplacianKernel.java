package org.ibid.core.graph;

import java.util.Arrays;

/**
 * The kernel (I + β(mD − B))⁻¹, where m = 1 − importance. At importance 0 it is the regularized Laplacian, defined for
 * every β &gt; 0, which discounts paths through popular works. Above 0 it is the modified Laplacian, which discounts
 * them less and is defined for β below {@link #betaLimit}.
 */
public final class LaplacianKernel {
    private static final double LIMIT_TOLERANCE = 1e-6;
    private static final int MOST_LIMIT_STEPS = 50;

    /** Past this, the identity drowns in the rounding of βD. */
    private static final double LARGEST_BETA = 1e6;

    private final SimilarityGraph graph;
    private final double beta;
    private final double importance;

    private LaplacianKernel(SimilarityGraph graph, double beta, double importance) {
        OutOfRangeException.require(
                beta > 0 && beta <= LARGEST_BETA, "The Laplacian kernel needs a β above 0 and at most 1000000.");
        this.graph = graph;
        this.beta = beta;
        this.importance = importance;
    }

    public static LaplacianKernel of(SimilarityGraph graph, double beta, double importance) {
        var kernel = new LaplacianKernel(graph, beta, importance);
        OutOfRangeException.requireBelow(
                beta,
                betaLimit(graph, importance),
                "On this graph and at this importance, the Laplacian kernel needs a β above 0 and below ");
        return kernel;
    }

    /** The kernel with the preferred β, or with nine tenths of the limit where that is less. */
    public static LaplacianKernel withBetaAtMost(SimilarityGraph graph, double preferred, double importance) {
        return new LaplacianKernel(graph, Math.min(preferred, 0.9 * betaLimit(graph, importance)), importance);
    }

    /**
     * 1/λ, where λ is the largest eigenvalue of B − mD: the β at which the matrix stops being positive definite.
     *
     * <p>D spreads that spectrum too widely for Lanczos iteration. So each step takes the leading eigenvector of the
     * well-scaled problem Bv = μ(λI + mD)v, and raises λ to its Rayleigh quotient. At the answer, μ = 1.
     */
    static double betaLimit(SimilarityGraph graph, double importance) {
        OutOfRangeException.require(importance >= 0 && importance <= 1, "The importance must be from 0 to 1.");
        return graph.betaLimits.computeIfAbsent(importance, _ -> findLimit(graph, importance));
    }

    private static double findLimit(SimilarityGraph graph, double importance) {
        double lambda = importance * Arrays.stream(graph.degrees()).average().orElse(0);
        if (lambda == 0) {
            return Double.POSITIVE_INFINITY;
        }
        for (int step = 1; ; step++) {
            double rise = rayleighRise(graph, lambda, 1 - importance);
            lambda += rise;
            if (rise <= LIMIT_TOLERANCE * lambda) {
                return 1 / lambda;
            }
            if (step == MOST_LIMIT_STEPS) {
                throw new NotConvergedException("The limit of β", step, rise / lambda);
            }
        }
    }

    private static double rayleighRise(SimilarityGraph graph, double lambda, double m) {
        double[] scale = Arrays.stream(graph.degrees())
                .map(degree -> 1 / Math.sqrt(lambda + m * degree))
                .toArray();
        double[] scaled = new double[graph.size()];
        Operator operator = graph.operator();
        Eigenpair leading = Lanczos.leading(
                (x, product) -> {
                    Arrays.setAll(scaled, work -> scale[work] * x[work]);
                    operator.multiply(scaled, product);
                    Arrays.setAll(product, work -> scale[work] * product[work]);
                },
                graph.degrees(),
                LIMIT_TOLERANCE);
        Arrays.setAll(scaled, work -> scale[work] * leading.vector()[work]);
        return (leading.value() - 1) / Blocks.dot(scaled, scaled);
    }

    /** The kernel times the seeds, solved to a relative residual. */
    public Solution scores(SparseVector seeds, double tolerance) {
        double[] degrees = graph.degrees();
        double[] shift = new double[graph.size()];
        Arrays.setAll(shift, work -> 1 + beta * (1 - importance) * degrees[work]);
        double[] diagonal = new double[graph.size()];
        Arrays.setAll(diagonal, work -> shift[work] - beta * graph.diagonal(work));
        return new ConjugateGradients(graph.operator(), beta, shift, diagonal, seeds.toDense(graph.size()))
                .solve(tolerance);
    }
}

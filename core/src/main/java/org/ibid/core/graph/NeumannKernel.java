package org.ibid.core.graph;

import java.util.Arrays;

/**
 * The Neumann kernel B (I − βB)⁻¹ = B + βB² + β²B³ + …, defined for 0 ≤ β &lt; 1/ρ. It is B at 0, and its ranking tends
 * to that of HITS as βρ nears 1.
 */
public final class NeumannKernel {
    private final SimilarityGraph graph;
    private final double beta;

    private NeumannKernel(SimilarityGraph graph, double beta) {
        this.graph = graph;
        this.beta = beta;
    }

    public static NeumannKernel withBeta(SimilarityGraph graph, double beta) {
        OutOfRangeException.require(beta >= 0, "The Neumann kernel needs a β of 0 or more, and below 1/ρ.");
        OutOfRangeException.requireBelow(
                beta, 1 / graph.hits().value(), "On this graph the Neumann kernel needs a β from 0 to below 1/ρ = ");
        return new NeumannKernel(graph, beta);
    }

    /** The kernel with βρ = importance. */
    public static NeumannKernel withImportance(SimilarityGraph graph, double importance) {
        OutOfRangeException.require(
                importance >= 0 && importance < 1, "The Neumann kernel needs an importance from 0 to below 1.");
        double radius = graph.hits().value();
        return new NeumannKernel(graph, radius == 0 ? 0 : importance / radius);
    }

    /** The kernel times the seeds, found by solving (I − βB) x = Bs to a relative residual. */
    public Solution scores(SparseVector seeds, double tolerance) {
        double[] ones = new double[graph.size()];
        Arrays.fill(ones, 1);
        double[] diagonal = new double[graph.size()];
        Arrays.setAll(diagonal, work -> 1 - beta * graph.diagonal(work));
        double[] counts = graph.counts(seeds).toDense(graph.size());
        return new ConjugateGradients(graph.operator(), beta, ones, diagonal, counts).solve(tolerance);
    }
}

package org.ibid.core.graph;

import java.util.Arrays;

/**
 * Personalized PageRank on W = A + Aᵀ: π = (1 − d) s + d W D⁻¹ π, where D holds W's row sums and the damping d is the
 * chance that the walk goes on. It is linear in the seeds s.
 */
public final class PageRank {
    private final SparseMatrix references;
    private final SparseMatrix citers;

    PageRank(SparseMatrix references, SparseMatrix citers) {
        this.references = references;
        this.citers = citers;
    }

    /** π, found by solving the symmetric system (D − dW) y = (1 − d) s to a relative residual, with π = Dy. */
    public Solution scores(SparseVector seeds, double damping, double tolerance) {
        OutOfRangeException.require(damping > 0 && damping < 1, "PageRank needs a β above 0 and below 1.");
        double[] degrees = new double[references.size()];
        Arrays.setAll(degrees, this::degree);
        double[] restarts = seeds.map((_, weight) -> (1 - damping) * weight).toDense(degrees.length);
        Solution solution =
                new ConjugateGradients(this::multiply, damping, degrees, degrees, restarts).solve(tolerance);
        double[] scores = solution.scores();
        Arrays.setAll(scores, work -> degrees[work] * scores[work]);
        return solution;
    }

    /**
     * π near positive seeds, by local push. A work passes its share on only if each link would get at least {@code
     * precision} of the seeds' total. So the cost is the seeds' links and at most 1 / (precision · (1 − d)) more,
     * whatever the size of the graph, and each score is too low by at most precision · total · degree.
     */
    public SparseVector near(SparseVector seeds, double damping, double precision) {
        double least = precision * seeds.sum();
        var arrived = new SparseVector().add(1, seeds);
        var passed = new SparseVector();
        for (SparseVector moving = seeds; moving.size() > 0; ) {
            moving.forEach((work, _) -> {
                double waiting = arrived.get(work) - passed.get(work);
                double perLink = damping * waiting / degree(work);
                passed.add(work, waiting);
                references.addRow(work, perLink, 1, arrived);
                citers.addRow(work, perLink, 1, arrived);
            });
            moving = arrived.map((work, mass) -> mass > least && mass - passed.get(work) > least * links(work) ? 1 : 0);
        }
        return arrived.map((_, mass) -> (1 - damping) * mass);
    }

    private int links(int work) {
        return Math.max(1, references.length(work) + citers.length(work));
    }

    /** A work without links counts as having degree 1, which keeps the system definite and changes no other score. */
    private double degree(int work) {
        double degree = references.rowSum(work) + citers.rowSum(work);
        return degree > 0 ? degree : 1;
    }

    private void multiply(double[] x, double[] product) {
        references.combineRows(x, product);
        citers.addRows(x, product);
    }
}

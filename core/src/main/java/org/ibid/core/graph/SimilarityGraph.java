package org.ibid.core.graph;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.ibid.core.concurrent.Lazy;

/**
 * The graph B = FᵀF, with its diagonal: co-citation where F is the citation matrix, and bibliographic coupling where F
 * is its transpose. B is never formed, since Bx is two sparse products. Nobody may write to the arrays that it keeps.
 */
public final class SimilarityGraph {
    private static final double EIGEN_TOLERANCE = 1e-11;

    /** Smaller entries of the eigenvector are what rounding left of components that HITS gives nothing. */
    private static final double EIGEN_NOISE = 1e-9;

    private final SparseMatrix factor;
    private final SparseMatrix transpose;
    private final Lazy<double[]> degrees = new Lazy<>(this::computeDegrees);
    private final Lazy<Eigenpair> hits = new Lazy<>(this::computeHits);

    /** The limits of β that {@link LaplacianKernel} has found, by importance. Each costs many solves. */
    final Map<Double, Double> betaLimits = new ConcurrentHashMap<>();

    SimilarityGraph(SparseMatrix factor, SparseMatrix transpose) {
        this.factor = factor;
        this.transpose = transpose;
    }

    public int size() {
        return factor.size();
    }

    /** Bs: the co-citation or coupling counts, summed over the seeds. */
    public SparseVector counts(SparseVector seeds) {
        return factor.combineRows(transpose.combineRows(seeds, Integer.MAX_VALUE), Integer.MAX_VALUE);
    }

    /** ρ, B's largest eigenvalue, with the HITS scores: authorities for co-citation and hubs for coupling. */
    public Eigenpair hits() {
        return hits.get();
    }

    /** D: B's row sums. */
    double[] degrees() {
        return degrees.get();
    }

    double diagonal(int work) {
        return transpose.rowSquares(work);
    }

    /** B as an operator for one thread. */
    Operator operator() {
        double[] half = new double[size()];
        return (x, product) -> {
            transpose.combineRows(x, half);
            factor.combineRows(half, product);
        };
    }

    private double[] computeDegrees() {
        double[] half = new double[size()];
        Arrays.setAll(half, factor::rowSum);
        double[] sums = new double[size()];
        factor.combineRows(half, sums);
        return sums;
    }

    private Eigenpair computeHits() {
        Eigenpair leading = Lanczos.leading(operator(), degrees(), EIGEN_TOLERANCE);
        double[] scores = Arrays.stream(leading.vector())
                .map(score -> score < EIGEN_NOISE ? 0 : score)
                .toArray();
        return new Eigenpair(leading.value(), scores);
    }
}

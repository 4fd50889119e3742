package org.ibid.engine.related;

import java.util.Arrays;
import java.util.Objects;
import org.ibid.api.related.KernelGraph;
import org.ibid.api.related.Method;
import org.ibid.core.graph.CitationGraph;
import org.ibid.core.graph.LaplacianKernel;
import org.ibid.core.graph.NeumannKernel;
import org.ibid.core.graph.SimilarityGraph;
import org.ibid.core.graph.SparseVector;
import org.jspecify.annotations.Nullable;

/** A method with a formula, and its parameters. Each one that is null takes its default. */
record NamedMethod(
        Method method,
        @Nullable KernelGraph side,
        @Nullable Double beta,
        @Nullable Double importance) {
    private static final double NEUMANN_IMPORTANCE = 0.5;
    private static final double LAPLACIAN_BETA = 0.001;
    private static final double DAMPING = 0.85;

    /** Below this many citations a solve takes milliseconds, and can afford four more digits. */
    private static final int SMALL_GRAPH = 1_000_000;

    /** The low bits of a score that hold only rounding, and would otherwise decide ties. */
    private static final long NOISE_BITS = (1 << 12) - 1;

    static NamedMethod withDefaults(Method method) {
        return new NamedMethod(method, null, null, null);
    }

    /** The formula's value for every work. */
    double[] scores(CitationGraph graph, SparseVector seeds) {
        double tolerance = graph.citationCount() < SMALL_GRAPH ? 1e-10 : 1e-6;
        double[] scores = switch (method) {
            case COCITATION -> graph.cocitation().counts(seeds).toDense(graph.workCount());
            case COUPLING -> graph.coupling().counts(seeds).toDense(graph.workCount());
            case NEUMANN ->
                neumann(similarity(graph, side)).scores(seeds, tolerance).scores();
            case LAPLACIAN ->
                laplacian(similarity(graph, side)).scores(seeds, tolerance).scores();
            case PAGERANK ->
                graph.pageRank()
                        .scores(seeds, Objects.requireNonNullElse(beta, DAMPING), tolerance)
                        .scores();
            case BLEND -> throw new IllegalStateException("The blend has no formula");
        };
        Arrays.setAll(scores, work -> rounded(scores[work]));
        return scores;
    }

    static SimilarityGraph similarity(CitationGraph graph, @Nullable KernelGraph side) {
        return side == KernelGraph.COUPLING ? graph.coupling() : graph.cocitation();
    }

    private NeumannKernel neumann(SimilarityGraph graph) {
        return beta != null
                ? NeumannKernel.withBeta(graph, beta)
                : NeumannKernel.withImportance(graph, Objects.requireNonNullElse(importance, NEUMANN_IMPORTANCE));
    }

    private LaplacianKernel laplacian(SimilarityGraph graph) {
        double dial = Objects.requireNonNullElse(importance, 0.0);
        return beta != null
                ? LaplacianKernel.of(graph, beta, dial)
                : LaplacianKernel.withBetaAtMost(graph, LAPLACIAN_BETA, dial);
    }

    private static double rounded(double score) {
        return Double.longBitsToDouble((Double.doubleToRawLongBits(score) + NOISE_BITS / 2) & ~NOISE_BITS);
    }
}

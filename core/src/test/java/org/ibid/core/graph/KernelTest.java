package org.ibid.core.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.ibid.core.corpus.Corpus;
import org.junit.jupiter.api.Test;

class KernelTest {
    private static final double TOLERANCE = 1e-10;
    private static final int A = 0;
    private static final int B = 1;
    private static final int C = 2;

    private static SimilarityGraph coupling(int[]... references) {
        return CitationGraph.of(Graphs.corpus(Arrays.stream(Arrays.copyOf(references, 40))
                        .map(row -> row == null ? new int[0] : row)
                        .toArray(int[][]::new)))
                .coupling();
    }

    /** Ito's first problem: A and B share no reference, but each shares one with C. */
    @Test
    void kernelsRelatePapersThatCouplingCannot() {
        SimilarityGraph graph = coupling(new int[] {10}, new int[] {11}, new int[] {10, 11});
        SparseVector seed = SparseVector.ones(B);

        assertThat(graph.counts(seed).get(A)).isZero();
        assertThat(NeumannKernel.withImportance(graph, 0.5)
                        .scores(seed, TOLERANCE)
                        .scores()[A])
                .isPositive();
        assertThat(LaplacianKernel.of(graph, 0.1, 0).scores(seed, TOLERANCE).scores()[A])
                .isPositive();
    }

    /** Ito's second problem: B shares with A two works that are cited far and wide, and with C one that is not. */
    @Test
    void onlyTheLaplacianDiscountsPopularReferences() {
        int[][] references = new int[20][];
        references[A] = new int[] {30, 31};
        references[B] = new int[] {30, 31, 32};
        references[C] = new int[] {32};
        Arrays.fill(references, 3, 8, new int[] {30, 31, 33});
        Arrays.fill(references, 8, 20, new int[] {33});
        SimilarityGraph graph = coupling(references);
        SparseVector seed = SparseVector.ones(B);

        double[] neumann =
                NeumannKernel.withImportance(graph, 0.5).scores(seed, TOLERANCE).scores();
        double[] laplacian =
                LaplacianKernel.of(graph, 1, 0).scores(seed, TOLERANCE).scores();

        assertThat(graph.counts(seed).get(A)).isGreaterThan(graph.counts(seed).get(C));
        assertThat(neumann[A]).isGreaterThan(neumann[C]);
        assertThat(laplacian[C]).isGreaterThan(laplacian[A]);
    }

    @Test
    void refusesABetaOutsideItsRangeAndStatesTheRange() {
        SimilarityGraph graph = coupling(new int[] {10}, new int[] {10}, new int[] {10});

        assertThatExceptionOfType(OutOfRangeException.class)
                .isThrownBy(() -> NeumannKernel.withBeta(graph, 0.34))
                .withMessageContaining("1/ρ = 0.3333");
        assertThatExceptionOfType(OutOfRangeException.class)
                .isThrownBy(() -> LaplacianKernel.of(graph, 0.7, 0.5))
                .withMessageContaining("below 0.6666");
        assertThatExceptionOfType(OutOfRangeException.class).isThrownBy(() -> LaplacianKernel.of(graph, Double.NaN, 0));
    }

    @Test
    void solverRefusesAnIndefiniteSystem() {
        Operator swap = (x, product) -> Arrays.setAll(product, i -> x[1 - i]);
        var solver = new ConjugateGradients(swap, 2, new double[] {1, 1}, new double[] {1, 1}, new double[] {1, 0});

        assertThatExceptionOfType(NotConvergedException.class).isThrownBy(() -> solver.solve(TOLERANCE));
    }

    /** Large enough for the paths that only large graphs take. */
    @Test
    void solvesALargeGraphToItsResidual() {
        int size = 150_000;
        var random = new Random(1);
        int[][] references = IntStream.range(0, size)
                .mapToObj(paper -> random.ints(paper == 0 ? 0 : 8, 0, Math.max(1, paper))
                        .sorted()
                        .distinct()
                        .toArray())
                .toArray(int[][]::new);
        Corpus corpus = Graphs.corpus(references);

        double[] x = LaplacianKernel.of(CitationGraph.of(corpus).cocitation(), 0.1, 0)
                .scores(SparseVector.ones(7), 1e-8)
                .scores();

        double[] image = x.clone();
        for (int[] cited : references) {
            for (int work : cited) {
                for (int other : cited) {
                    image[work] += 0.1 * (x[work] - x[other]);
                }
            }
        }
        image[7] -= 1;
        assertThat(Math.sqrt(Arrays.stream(image).map(value -> value * value).sum()))
                .isCloseTo(0, within(1e-8));
    }
}

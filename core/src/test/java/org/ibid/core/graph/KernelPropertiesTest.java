package org.ibid.core.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.ibid.core.corpus.Corpus;

/** Holds each method to dense algebra on random graphs: empty, disconnected, cyclic and weighted. */
class KernelPropertiesTest {
    private static final double TOLERANCE = 1e-12;
    private static final int TRIES = 200;

    record Case(CitationGraph graph, Dense a, boolean coupling, SparseVector seeds, Random random) {
        SimilarityGraph similarity() {
            return coupling ? graph.coupling() : graph.cocitation();
        }

        Dense b() {
            return coupling ? a.times(a.transpose()) : a.transpose().times(a);
        }

        Dense identity() {
            return Dense.identity(a.size());
        }

        double[] s() {
            return seeds.toDense(a.size());
        }

        Dense laplacianSystem(double beta, double importance) {
            return identity().plus(beta * (1 - importance), b().degrees()).plus(-beta, b());
        }
    }

    @Provide
    Arbitrary<Case> cases() {
        return Arbitraries.randomValue(source -> randomCase(new Random(source.nextLong())));
    }

    private static Case randomCase(Random random) {
        int size = random.nextInt(30);
        int components = 1 + random.nextInt(3);
        double density = new double[] {0, 0.05, 0.2, 0.5, 1}[random.nextInt(5)];
        boolean weighted = random.nextBoolean();
        Dense a = Dense.of(size, (paper, work) -> {
            boolean cites = paper != work && paper % components == work % components && random.nextDouble() < density;
            return !cites ? 0 : weighted ? 0.1 + random.nextDouble() : 1;
        });
        Corpus corpus = Graphs.corpus(Arrays.stream(a.entries())
                .map(row ->
                        IntStream.range(0, size).filter(work -> row[work] > 0).toArray())
                .toArray(int[][]::new));
        double[] weights = Arrays.stream(a.entries())
                .flatMapToDouble(Arrays::stream)
                .filter(w -> w > 0)
                .toArray();
        var seeds = new SparseVector();
        for (int seed = 0; seed < Math.min(size, 3); seed++) {
            seeds.add(random.nextInt(size), seed < 2 ? 1 : -0.5);
        }
        CitationGraph graph = weighted ? CitationGraph.weighted(corpus, at -> weights[at]) : CitationGraph.of(corpus);
        return new Case(graph, a, random.nextBoolean(), seeds, random);
    }

    private static void assertClose(double[] actual, double[] expected) {
        double scale = Arrays.stream(expected).map(Math::abs).max().orElse(0);
        assertThat(actual).containsExactly(expected, within(1e-7 * scale + 1e-12));
    }

    @Property(tries = TRIES, seed = "1")
    void countsAreTheSeedsRowsOfB(@ForAll("cases") Case c) {
        assertClose(c.similarity().counts(c.seeds).toDense(c.a.size()), c.b().times(c.s()));
    }

    @Property(tries = TRIES, seed = "2")
    void hitsIsTheLargestEigenpair(@ForAll("cases") Case c) {
        Eigenpair hits = c.similarity().hits();

        assertClose(
                c.b().times(hits.vector()),
                Arrays.stream(hits.vector()).map(v -> v * hits.value()).toArray());
        assertThat(c.identity().plus(-1 / (hits.value() * 1.0001 + 1e-9), c.b()).isPositiveDefinite())
                .isTrue();
        assertThat(Arrays.stream(hits.vector()).map(v -> v * v).sum())
                .isCloseTo(hits.value() > 0 ? 1 : 0, within(1e-9));
    }

    @Property(tries = TRIES, seed = "3")
    void neumannMatchesItsFormula(@ForAll("cases") Case c) {
        double beta =
                0.99 * c.random.nextDouble() / Math.max(1, c.similarity().hits().value());

        Solution solution = NeumannKernel.withBeta(c.similarity(), beta).scores(c.seeds, TOLERANCE);

        assertClose(
                solution.scores(), c.b().times(c.identity().plus(-beta, c.b()).solve(c.s())));
    }

    @Property(tries = TRIES, seed = "4")
    void neumannIsTheCountsAtZero(@ForAll("cases") Case c) {
        Solution solution = NeumannKernel.withImportance(c.similarity(), 0).scores(c.seeds, TOLERANCE);

        assertClose(solution.scores(), c.b().times(c.s()));
    }

    @Property(tries = TRIES, seed = "5")
    void neumannIsHitsNearOne(@ForAll("cases") Case c) {
        double[] hits = c.similarity().hits().vector();
        int best = IntStream.range(0, hits.length)
                .reduce((i, j) -> hits[j] > hits[i] ? j : i)
                .orElse(-1);
        double radius = c.similarity().hits().value();
        Dense rest = c.b().plus(-radius, Dense.of(hits.length, (i, j) -> hits[i] * hits[j]));
        Assume.that(radius > 0 && c.identity().plus(-1.01 / radius, rest).isPositiveDefinite());

        double[] scores = NeumannKernel.withImportance(c.similarity(), 1 - 1e-7)
                .scores(SparseVector.ones(best), 1e-9)
                .scores();

        double scale = hits[best] / scores[best];
        assertThat(Arrays.stream(scores).map(score -> score * scale).toArray()).containsExactly(hits, within(1e-3));
    }

    @Property(tries = TRIES, seed = "6")
    void regularizedLaplacianMatchesItsFormulaAndReportsItsResidual(@ForAll("cases") Case c) {
        double beta = Math.pow(10, c.random.nextDouble(-4, 2));
        LaplacianKernel kernel = LaplacianKernel.of(c.similarity(), beta, 0);

        assertClose(
                kernel.scores(c.seeds, TOLERANCE).scores(),
                c.laplacianSystem(beta, 0).solve(c.s()));

        Solution rough = kernel.scores(c.seeds, 1e-3);
        double[] image = c.laplacianSystem(beta, 0).times(rough.scores());
        double[] s = c.s();
        double missed = IntStream.range(0, s.length)
                .mapToDouble(i -> Math.pow(s[i] - image[i], 2))
                .sum();
        double whole = Arrays.stream(s).map(value -> value * value).sum();
        assertThat(rough.residual() * Math.sqrt(whole)).isCloseTo(Math.sqrt(missed), within(1e-9));
    }

    @Property(tries = TRIES, seed = "7")
    void modifiedLaplacianMatchesItsFormulaUpToWhereItIsDefinite(@ForAll("cases") Case c) {
        double importance = Math.min(1, c.random.nextDouble(0.01, 1.2));
        double limit = LaplacianKernel.betaLimit(c.similarity(), importance);
        Assume.that(Double.isFinite(limit));

        assertThat(c.laplacianSystem(0.999 * limit, importance).isPositiveDefinite())
                .isTrue();
        assertThat(c.laplacianSystem(1.001 * limit, importance).isPositiveDefinite())
                .isFalse();
        assertThatExceptionOfType(OutOfRangeException.class)
                .isThrownBy(() -> LaplacianKernel.of(c.similarity(), 1.001 * limit, importance));
        assertClose(
                LaplacianKernel.of(c.similarity(), 0.9 * limit, importance)
                        .scores(c.seeds, TOLERANCE)
                        .scores(),
                c.laplacianSystem(0.9 * limit, importance).solve(c.s()));
    }

    @Property(tries = TRIES, seed = "8")
    void pageRankIsTheWalksFixedPoint(@ForAll("cases") Case c) {
        double damping = c.random.nextDouble(0.1, 0.95);
        Dense links = c.a.plus(1, c.a.transpose());
        double[][] degrees = links.degrees().entries();
        Dense step = Dense.of(
                links.size(),
                (to, from) -> degrees[from][from] == 0 ? 0 : links.entries()[to][from] / degrees[from][from]);
        double[] restarts =
                Arrays.stream(c.s()).map(weight -> (1 - damping) * weight).toArray();

        Solution solution = c.graph.pageRank().scores(c.seeds, damping, TOLERANCE);

        assertClose(solution.scores(), c.identity().plus(-damping, step).solve(restarts));
    }

    @Property(tries = TRIES, seed = "9")
    void localPushNearsPageRankFromBelow(@ForAll("cases") Case c) {
        SparseVector seeds = c.seeds.map((_, weight) -> Math.abs(weight));
        double[] exact = c.graph.pageRank().scores(seeds, 0.8, TOLERANCE).scores();

        SparseVector near = c.graph.pageRank().near(seeds, 0.8, 1e-7);

        for (int work = 0; work < exact.length; work++) {
            assertThat(near.get(work)).isBetween(exact[work] - 1e-4, exact[work] + 1e-10);
        }
    }
}

package org.ibid.engine.rank;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.ibid.api.IbidException;
import org.ibid.api.Progress;
import org.ibid.api.rank.EvaluationOptions;
import org.ibid.api.rank.RankingEvaluation;
import org.ibid.api.rank.Refit;
import org.ibid.core.corpus.Ranking;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.literature.LiteratureBuilder;
import org.ibid.engine.topic.ModelStore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RankersTest {
    private static final String JOB = "related";
    private static final Literature DATED = papers(true);

    @TempDir
    Path workspace;

    /** Draws its targets with the odds exp(slope · walk.consensus), beside a feature that is noise. */
    private record PlantedJob(double slope) implements RankingJob {
        @Override
        public String name() {
            return JOB;
        }

        @Override
        public int depth() {
            return 5;
        }

        @Override
        public IntFunction<List<Example>> examples(TimeSplit split) {
            return paper -> {
                Random random = split.randomFor(paper);
                int[] items = IntStream.range(0, 100).toArray();
                double[] signal = random.doubles(100).toArray();
                double[] drawn = IntStream.of(items)
                        .mapToDouble(item -> slope * signal[item] - Math.log(random.nextExponential()))
                        .toArray();
                Candidates candidates =
                        new Candidates(items).add("walk.consensus", signal).add("noise.pure", _ -> random.nextDouble());
                return List.of(
                        new Example(candidates, Ranking.top(items, drawn, 2).items(), new int[0], List.of()));
            };
        }
    }

    private static Literature papers(boolean dated) {
        var builder = new LiteratureBuilder();
        IntStream.range(0, 1500)
                .forEach(paper -> builder.paper("p" + paper)
                        .year(dated ? 2000 + paper / 200 : 0)
                        .cites(dated ? "old" : "older"));
        return builder.build();
    }

    private Rankers rankers() {
        return new Rankers(workspace, new ModelStore(workspace));
    }

    @Test
    void splitsOffTheFewestLatestYearsWithEnoughPapers() {
        TimeSplit split = TimeSplit.latest(DATED, 1);

        assertThat(split.year()).isEqualTo(2006);
        assertThat(split.past().corpus().paperCount()).isEqualTo(1200);
        assertThat(split.earlier().year()).isEqualTo(2004);
    }

    @Test
    void hidesARandomFifthWhereThereAreNoYears() {
        TimeSplit split = TimeSplit.latest(papers(false), 1);

        assertThat(split.year()).isNull();
        assertThat(split.past().corpus().paperCount()).isBetween(1150, 1250);
        assertThat(split.earlier().past().corpus().paperCount()).isBetween(900, 1020);
    }

    @Test
    void recoversPlantedWeights() {
        List<Example> examples = TimeSplit.latest(DATED, 1).examples(new PlantedJob(3), 0, Progress.NONE);

        Map<String, Double> weights = WeightFitter.fit(examples, _ -> true).byFeature();

        assertThat(weights.get("walk.consensus")).isCloseTo(3, within(0.5));
        assertThat(weights.get("noise.pure")).isCloseTo(0, within(0.3));
    }

    @Test
    void keepsRefittedWeightsOnlyWhileTheyAreBetter() {
        Refit better = rankers()
                .refit(DATED, List.of(new PlantedJob(-8)), Progress.NONE)
                .getFirst();

        assertThat(better.kept()).isTrue();
        assertThat(rankers().weights(JOB).byFeature().get("walk.consensus")).isNegative();
        assertThat(rankers().weights(JOB).byFeature().get("time.new"))
                .isEqualTo(Weights.defaults(JOB).byFeature().get("time.new"));

        assertThat(rankers().refit(DATED, List.of(new PlantedJob(-8)), Progress.NONE))
                .as("nothing changed")
                .isEmpty();

        Refit same = rankers()
                .refit(papers(false), List.of(new PlantedJob(1000)), Progress.NONE)
                .getFirst();

        assertThat(same.kept()).isFalse();
        assertThat(rankers().weights(JOB)).isEqualTo(Weights.defaults(JOB));
    }

    @Test
    void refusesWeightsFromANewerReleaseByName() throws IOException {
        Files.writeString(
                Files.createDirectory(workspace.resolve("weights")).resolve("related.properties"), "version = 2");

        assertThatExceptionOfType(IbidException.class)
                .isThrownBy(() -> rankers().weights(JOB))
                .withMessageContaining("related.properties");
    }

    @Test
    void anAblationShowsWhichGroupMatters() {
        var experiment = new Experiment(DATED, new EvaluationOptions(null, 100, true, 1), Progress.NONE);

        List<RankingEvaluation.Row> rows = experiment.run(new PlantedJob(1000)).methods();

        assertThat(rows)
                .filteredOn(row -> row.recall().mean() < 0.2)
                .extracting(RankingEvaluation.Row::method)
                .containsExactly("refitted without walk");
    }

    @Test
    void measuresRecallPrecisionAndReciprocalRank() {
        var ranking = new Ranking(new int[] {7, 8, 9}, new double[] {3, 2, 1});
        var none = new Candidates(new int[0]);
        List<Example> examples = List.of(
                new Example(none, new int[] {8, 1}, new int[] {8}, List.of()),
                new Example(none, new int[] {9}, new int[0], List.of()));

        RankingEvaluation.Row row = Metrics.measure("fixed", examples, 2, _ -> ranking);

        assertThat(row.recall().mean()).isEqualTo(0.25);
        assertThat(row.recall().margin()).isCloseTo(1.96 * 0.25, within(1e-12));
        assertThat(row.precision().mean()).isEqualTo(0.25);
        assertThat(row.mrr().mean()).isCloseTo((1 / 2.0 + 1 / 3.0) / 2, within(1e-12));
        assertThat(row.rareRecall().mean()).isOne();
    }
}

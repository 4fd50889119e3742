package org.ibid.engine.rank;

import java.util.ArrayList;
import java.util.List;
import org.ibid.api.IbidException;
import org.ibid.api.Progress;
import org.ibid.api.rank.EvaluationOptions;
import org.ibid.api.rank.RankingEvaluation;
import org.ibid.api.rank.RankingEvaluation.Row;
import org.ibid.engine.literature.Literature;
import org.jspecify.annotations.Nullable;

/**
 * Tests jobs on the latest papers of a literature. The blend runs with the weights that Ibid ships, never with the
 * workspace's own, which were fitted on these very papers.
 */
public final class Experiment {
    private static final int FITTING_PAPERS = 600;

    private final EvaluationOptions options;
    private final Progress progress;
    private final TimeSplit split;

    /** Where an ablation fits its weights. */
    private final @Nullable TimeSplit earlier;

    public Experiment(Literature literature, EvaluationOptions options, Progress progress) {
        this.options = options;
        this.progress = progress;
        Integer year = options.year();
        split = year == null
                ? TimeSplit.latest(literature, options.seed())
                : TimeSplit.at(literature, year, options.seed());
        earlier = options.ablation() ? split.earlier() : null;
    }

    /** The results of one job, with no methods where no hidden paper suits it. */
    public RankingEvaluation run(RankingJob job) {
        List<Example> examples = split.examples(job, options.papers(), progress);
        List<Row> rows = new ArrayList<>();
        if (!examples.isEmpty()) {
            rows.add(Metrics.measure("blend", examples, job.depth(), Weights.defaults(job.name())));
            rows.addAll(baselines(job, examples));
            if (earlier != null) {
                rows.addAll(ablation(job, earlier.examples(job, FITTING_PAPERS, progress), examples));
            }
        }
        return new RankingEvaluation(job.name(), split.year(), examples.size(), job.depth(), rows);
    }

    private List<Row> baselines(RankingJob job, List<Example> examples) {
        List<Example.Baseline> baselines = examples.getFirst().baselines();
        List<Row> rows = new ArrayList<>();
        try (Progress.Stage stage = progress.start("Running baselines", baselines.size())) {
            for (Example.Baseline baseline : baselines) {
                int index = rows.size();
                rows.add(Metrics.measure(
                        baseline.name(),
                        examples,
                        job.depth(),
                        example -> example.baselines().get(index).ranking().get()));
                stage.advance(1);
            }
        }
        return rows;
    }

    private List<Row> ablation(RankingJob job, List<Example> fitting, List<Example> examples) {
        if (fitting.isEmpty()) {
            throw new IbidException("An ablation needs earlier papers to fit weights on, and there are too few.");
        }
        Weights all = WeightFitter.fit(fitting, _ -> true);
        List<String> groups = all.byFeature().keySet().stream()
                .map(Candidates::groupOf)
                .distinct()
                .toList();
        List<Row> rows = new ArrayList<>(List.of(Metrics.measure("blend, refitted", examples, job.depth(), all)));
        try (Progress.Stage stage = progress.start("Ablating", groups.size())) {
            for (String group : groups) {
                Weights rest = WeightFitter.fit(
                        fitting, feature -> !Candidates.groupOf(feature).equals(group));
                rows.add(Metrics.measure("refitted without " + group, examples, job.depth(), rest));
                stage.advance(1);
            }
        }
        return rows;
    }
}

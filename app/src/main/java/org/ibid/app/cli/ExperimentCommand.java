package org.ibid.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ibid.Topics;
import org.ibid.Workspace;
import org.ibid.api.topic.ExperimentOptions;
import org.ibid.api.topic.ExperimentResult;
import org.ibid.api.topic.ModelVariant;
import org.ibid.app.cli.Table.Column;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** An experiment that compares topic models over four folds. */
abstract class ExperimentCommand extends ResultCommand {
    @Option(
            names = "--models",
            split = ",",
            paramLabel = "MODEL",
            description =
                    "Any of lda, atm, alt, cat, and the windows of act: fixed, sentence, dynamic (default: the five of Kataria et al.).")
    private @Nullable List<ModelVariant> models;

    @Option(
            names = "--topics",
            split = ",",
            paramLabel = "K",
            description = "Numbers of topics to try (default: by the corpus's size).")
    private @Nullable List<Integer> topics;

    @Option(
            names = "--paper",
            description =
                    "Use the settings of Kataria et al.: 100 topics, fixed priors, sampled credit, 1,100 sweeps. Other options override them.")
    private boolean paper;

    @Option(names = "--plot", paramLabel = "FILE", description = "Also draw the result as SVG.")
    private @Nullable Path plot;

    @Mixin
    private SamplingFlags sampling;

    abstract ExperimentResult evaluate(Topics topics, ExperimentOptions options);

    @Override
    final void run(Workspace workspace) throws IOException {
        ExperimentResult result = evaluate(workspace.topics(), options());
        result.warnings().forEach(this::warn);
        print(result, () -> flat(result), () -> show(result));
        if (plot != null) {
            workspace.topics().plot(result, plot);
        }
    }

    private ExperimentOptions options() {
        ExperimentOptions options =
                paper ? ExperimentOptions.defaults().withPaperSettings() : ExperimentOptions.defaults();
        if (topics != null) {
            topics.forEach(count -> SamplingFlags.positiveOr(0, "--topics", count));
            options = options.withTopics(topics);
        }
        return options.withModels(Objects.requireNonNullElse(models, options.models()))
                .withTraining(sampling.applyTo(options.training()));
    }

    private void show(ExperimentResult result) {
        say(String.format(
                Locale.ROOT,
                "%s of %,d test papers: the mean and standard deviation of four folds\n",
                result.measure(),
                result.testPapers()));
        Map<List<Object>, List<ExperimentResult.Row>> methods = result.results().stream()
                .collect(Collectors.groupingBy(
                        row -> List.of(row.model(), row.topics() == 0 ? "" : row.topics()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        Stream<Column> scores = methods.values().iterator().next().stream()
                .map(row -> Column.number(row.cutoff() == null ? result.measure() : "K = " + row.cutoff()));
        var table = new Table(Stream.concat(Stream.of(Column.key("Model"), Column.number("Topics")), scores)
                .toArray(Column[]::new));
        methods.forEach((method, rows) ->
                table.row(Stream.concat(method.stream(), rows.stream().map(ExperimentCommand::score))
                        .toArray()));
        table.print(out());
        for (ExperimentResult.Windows windows : result.windows()) {
            say(String.format(
                    Locale.ROOT,
                    "\nDynamic windows with %d topics: %s are one sentence, and the mean is %.2f sentences.",
                    windows.topics(),
                    TopicTables.percent(windows.oneSentence()),
                    windows.meanSentences()));
        }
    }

    private static String score(ExperimentResult.Row row) {
        return String.format(
                Locale.ROOT, row.cutoff() == null ? "%.1f ± %.1f" : "%.3f ± %.3f", row.mean(), row.deviation());
    }

    private static Table flat(ExperimentResult result) {
        var table = new Table(
                Column.key("Model"),
                Column.number("Topics"),
                Column.number("Cutoff"),
                Column.number("Mean"),
                Column.number("Deviation"));
        result.results()
                .forEach(row -> table.row(row.model(), row.topics(), row.cutoff(), row.mean(), row.deviation()));
        return table;
    }
}

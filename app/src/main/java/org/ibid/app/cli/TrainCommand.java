package org.ibid.app.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.ibid.Workspace;
import org.ibid.api.rank.Refit;
import org.ibid.api.topic.ModelKind;
import org.ibid.api.topic.TrainOptions;
import org.ibid.api.topic.TrainResult;
import org.ibid.api.topic.Window;
import org.ibid.app.cli.Table.Column;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "train", description = "Train the topic model. An interrupted run goes on where it stopped.")
final class TrainCommand extends ResultCommand {
    @Option(
            names = "--model",
            paramLabel = "MODEL",
            description = "lda, atm, alt, cat or act (default; it becomes alt where no text marks its citations).")
    private ModelKind model = TrainOptions.defaults().model();

    @Option(
            names = "--window",
            paramLabel = "WINDOW",
            description = "The context of a citation in act: sentence (default), dynamic or fixed.")
    private Window window = TrainOptions.defaults().window();

    @Option(names = "--topics", paramLabel = "K", description = "The number of topics (default: by the corpus's size).")
    private @Nullable Integer topics;

    @Mixin
    private SamplingFlags sampling;

    @Mixin
    private SparkFlags spark;

    @Override
    void run(Workspace workspace) throws IOException {
        TrainOptions options = sampling.applyTo(TrainOptions.defaults())
                .withModel(model)
                .withWindow(window)
                .withTopics(SamplingFlags.positiveOr(TrainOptions.AUTOMATIC, "--topics", topics));
        TrainResult result = spark.train(workspace, options, sampling.hasThreads(), progress());
        result.warnings().forEach(this::warn);
        print(result, () -> table(result), () -> describe(result).forEach(this::say));
    }

    /** What a run did, as lines for a terminal. */
    static List<String> describe(TrainResult result) {
        String resumed = result.resumedFrom() == 0 ? "" : " (resumed after sweep " + result.resumedFrom() + ")";
        List<String> lines = new ArrayList<>(List.of(
                "Trained " + TopicTables.describe(result.model()) + ".",
                String.format(
                        Locale.ROOT,
                        "%,d sweeps%s took %.1f s, at %.1f million words a second. The log-likelihood is %.3f a word.",
                        result.iterations(),
                        resumed,
                        result.samplingSeconds(),
                        result.tokens() / 1e6 * result.iterations() / result.samplingSeconds(),
                        result.model().logLikelihood())));
        for (Refit refit : result.refits()) {
            if (refit.kept()) {
                lines.add(String.format(
                        Locale.ROOT,
                        "The ranking '%s' now fits this workspace: its held-out recall rose from %.3f to %.3f.",
                        refit.job(),
                        refit.defaultRecall(),
                        refit.refittedRecall()));
            }
        }
        return lines;
    }

    private static Table table(TrainResult result) {
        TrainOptions options = result.model().options();
        return new Table(
                        Column.key("Model"),
                        Column.number("Topics"),
                        Column.number("Tokens"),
                        Column.number("Iterations"),
                        Column.number("Sampling seconds"),
                        Column.number("Log-likelihood"))
                .row(
                        options.model(),
                        options.topics(),
                        result.tokens(),
                        result.iterations(),
                        result.samplingSeconds(),
                        result.model().logLikelihood());
    }
}

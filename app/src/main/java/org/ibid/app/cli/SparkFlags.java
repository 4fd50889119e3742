package org.ibid.app.cli;

import org.ibid.Workspace;
import org.ibid.api.Progress;
import org.ibid.api.cluster.ShardOptions;
import org.ibid.api.topic.TrainOptions;
import org.ibid.api.topic.TrainResult;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that move training to Spark. */
final class SparkFlags {
    @Option(
            names = "--spark",
            paramLabel = "MASTER",
            description =
                    "Train on Spark, such as local[4] or spark://host:7077. --threads then sets the partitions (default: one for each core).")
    private @Nullable String master;

    @Option(
            names = "--shards",
            paramLabel = "FOLDER",
            description = "Where Spark's executors read the papers and keep checkpoints (default: in the workspace).")
    private @Nullable String folder;

    /** Trains on Spark if either option was given, and otherwise here. */
    TrainResult train(Workspace workspace, TrainOptions options, boolean threadsGiven, Progress progress) {
        if (master == null && folder == null) {
            return workspace.topics().train(options, progress);
        }
        var shards = new ShardOptions(folder, threadsGiven ? options.threads() : TrainOptions.AUTOMATIC);
        return workspace.cluster(master).train(options, shards, progress);
    }
}

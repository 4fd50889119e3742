package org.ibid.spark;

import java.io.IOException;
import java.util.Objects;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaSparkContext;
import org.ibid.api.Progress;
import org.ibid.api.cluster.ShardOptions;
import org.ibid.api.topic.TrainOptions;
import org.ibid.api.topic.TrainResult;
import org.ibid.engine.disk.CacheFile;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.topic.ModelStore;
import org.ibid.engine.topic.training.Trainer;

/** Runs the ordinary training loop on a {@link SparkVenue}, and again from its checkpoint whenever a shard is lost. */
final class Training {
    /** So many losses with no checkpoint between them are no accident. */
    private static final int MOST_LOSSES = 4;

    private Training() {}

    static TrainResult run(
            JavaSparkContext spark,
            Literature literature,
            ModelStore models,
            TrainOptions asked,
            ShardOptions shards,
            Progress progress)
            throws IOException {
        var inWorkspace = new Path(
                CacheFile.folderOf(models.workspace()).resolve("shards").toUri());
        SharedFolder folder =
                SharedFolder.at(spark, Objects.requireNonNullElse(shards.folder(), inWorkspace.toString()));
        var checkpoints = new StoredAssignments(folder);
        int cores = Math.min(spark.defaultParallelism(), TrainOptions.MOST_THREADS);
        // A run that resumes keeps its partitions, however many executors there are now.
        TrainOptions options = asked.withThreads(
                shards.partitions() == TrainOptions.AUTOMATIC
                        ? checkpoints.partitionsOf(literature, asked).orElse(cores)
                        : shards.partitions());
        StoredAssignments.Run run = checkpoints.run(literature, options);
        try (var venue = new SparkVenue(
                spark, PaperFiles.prepare(folder, literature, progress).read(spark), run)) {
            int losses = 0;
            while (true) {
                int saved = run.latest();
                try {
                    TrainResult result = Trainer.trainAndSave(literature, options, models, venue, progress);
                    checkpoints.delete();
                    return result;
                } catch (LostShardException e) {
                    losses = run.latest() == saved ? losses + 1 : 1;
                    if (losses == MOST_LOSSES || spark.sc().isStopped()) {
                        throw e;
                    }
                }
            }
        }
    }
}

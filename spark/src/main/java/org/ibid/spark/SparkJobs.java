package org.ibid.spark;

import java.nio.file.Path;
import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;
import org.ibid.api.Progress;
import org.ibid.api.cluster.CutOptions;
import org.ibid.api.cluster.JobOutput;
import org.ibid.api.cluster.RelatedForAllOptions;
import org.ibid.api.cluster.ShardOptions;
import org.ibid.api.topic.TrainOptions;
import org.ibid.api.topic.TrainResult;
import org.ibid.engine.cluster.ClusterJobs;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.topic.ModelStore;

/**
 * The jobs, on one Spark context.
 *
 * @param owned whether the context was started for them, and so is stopped with them
 */
record SparkJobs(JavaSparkContext spark, boolean owned, Progress progress) implements ClusterJobs {
    @Override
    public JobOutput cut(CutOptions options) {
        return Failures.explained("The cut", () -> new Cut(spark, options, progress).run());
    }

    @Override
    public JobOutput shard(Literature literature, String folder) {
        return Failures.explained("Sharding", () -> {
            SharedFolder shared = SharedFolder.at(spark, folder);
            PaperFiles.prepare(shared, literature, progress);
            return new JobOutput(shared.location(), literature.corpus().paperCount(), List.of());
        });
    }

    @Override
    public TrainResult train(Literature literature, ModelStore models, TrainOptions options, ShardOptions shards) {
        return Failures.explained("Training", () -> Training.run(spark, literature, models, options, shards, progress));
    }

    @Override
    public JobOutput relatedForAll(Path workspace, RelatedForAllOptions options, String output) {
        return Failures.explained(
                "Finding related works", () -> RelatedForAll.run(spark, workspace, options, output, progress));
    }

    @Override
    public void close() {
        if (owned) {
            spark.stop();
        }
    }
}

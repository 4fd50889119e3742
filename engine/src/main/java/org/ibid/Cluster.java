package org.ibid;

import static org.ibid.api.InvalidOptionException.require;

import org.ibid.api.Progress;
import org.ibid.api.cluster.CutOptions;
import org.ibid.api.cluster.JobOutput;
import org.ibid.api.cluster.RelatedForAllOptions;
import org.ibid.api.cluster.ShardOptions;
import org.ibid.api.topic.TrainOptions;
import org.ibid.api.topic.TrainResult;
import org.ibid.engine.cluster.ClusterJobs;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.store.Store;
import org.ibid.engine.topic.ModelStore;
import org.jspecify.annotations.Nullable;

/**
 * Runs jobs on Apache Spark, which must be on the class path together with {@code ibid-spark}. A job uses this JVM's
 * Spark context if there is one, and otherwise starts and stops its own.
 */
public final class Cluster {
    private final Store store;
    private final ModelStore models;
    private final Topics topics;
    private final @Nullable String master;

    Cluster(Store store, ModelStore models, Topics topics, @Nullable String master) {
        this.store = store;
        this.models = models;
        this.topics = topics;
        this.master = master;
    }

    /** Selects works from an OpenAlex snapshot, and writes them as files to import. The workspace plays no part. */
    public JobOutput cut(CutOptions options, Progress progress) {
        require(options.hasSeeds() || options.hasFilter(), "Select works with seeds, --topic, --since or --until.");
        try (ClusterJobs jobs = ClusterJobs.connect(master, progress)) {
            return jobs.cut(options);
        }
    }

    /** Writes the papers to a folder from which executors read them, so that training need not do so first. */
    public JobOutput shard(String folder, Progress progress) {
        Literature literature = store.literature();
        try (ClusterJobs jobs = ClusterJobs.connect("local", progress)) {
            return jobs.shard(literature, folder);
        }
    }

    /** As {@link Topics#train}, whose model on as many threads as there are partitions it gives bit for bit. */
    public TrainResult train(TrainOptions options, ShardOptions shards, Progress progress) {
        // A missing workspace is told before the wait for a cluster, and a missing cluster before any change.
        store.literature();
        try (ClusterJobs jobs = ClusterJobs.connect(master, progress)) {
            return topics.train(literature -> jobs.train(literature, models, options, shards), progress);
        }
    }

    /** Writes the related works of every work as Parquet, to a folder that does not exist yet. */
    public JobOutput relatedForAll(RelatedForAllOptions options, String output, Progress progress) {
        // The query checks its options.
        var _ = options.queryFor(store.literature().work(0).id());
        try (ClusterJobs jobs = ClusterJobs.connect(master, progress)) {
            return jobs.relatedForAll(store.directory(), options, output);
        }
    }
}

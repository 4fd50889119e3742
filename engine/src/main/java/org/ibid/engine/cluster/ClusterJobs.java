package org.ibid.engine.cluster;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ServiceLoader;
import org.ibid.api.IbidException;
import org.ibid.api.Progress;
import org.ibid.api.cluster.CutOptions;
import org.ibid.api.cluster.JobOutput;
import org.ibid.api.cluster.RelatedForAllOptions;
import org.ibid.api.cluster.ShardOptions;
import org.ibid.api.topic.TrainOptions;
import org.ibid.api.topic.TrainResult;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.topic.ModelStore;
import org.jspecify.annotations.Nullable;

/** The jobs of {@link org.ibid.Cluster}, on an open connection. */
public interface ClusterJobs extends AutoCloseable {
    /** The service that opens connections. */
    interface Connector {
        ClusterJobs connect(@Nullable String master, Progress progress);
    }

    static ClusterJobs connect(@Nullable String master, Progress progress) {
        return ServiceLoader.load(Connector.class)
                .findFirst()
                .orElseThrow(
                        () -> new IbidException(
                                "This job needs Spark and ibid-spark on the class path. The 'ibid' shell script and spark-submit put them there: see docs/cluster.md."))
                .connect(master, progress);
    }

    JobOutput cut(CutOptions options);

    JobOutput shard(Literature literature, String folder);

    /** Trains and saves a model. The caller holds the workspace's lock for training. */
    TrainResult train(Literature literature, ModelStore models, TrainOptions options, ShardOptions shards)
            throws IOException;

    JobOutput relatedForAll(Path workspace, RelatedForAllOptions options, String output);

    @Override
    void close();
}

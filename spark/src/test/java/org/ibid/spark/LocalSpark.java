package org.ibid.spark;

import java.nio.file.Path;
import org.apache.spark.api.java.JavaSparkContext;
import org.ibid.Cluster;
import org.ibid.Workspace;
import org.ibid.api.Progress;
import org.ibid.core.concurrent.Lazy;

/** The one Spark context of all tests, which every job finds and uses. */
final class LocalSpark {
    private static final String MASTER = "local[2]";
    private static final Lazy<JavaSparkContext> CONTEXT =
            new Lazy<>(() -> new JavaSparkContext(SparkSettings.of(MASTER)));

    private LocalSpark() {}

    static JavaSparkContext context() {
        return CONTEXT.get();
    }

    static Cluster of(Workspace workspace) {
        return workspace.cluster(context().master());
    }

    static Workspace sampleIn(Path folder) {
        Workspace workspace = Workspace.open(folder);
        workspace.sources().importSample(Progress.NONE);
        return workspace;
    }
}

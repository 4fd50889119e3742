package org.ibid.spark;

import static org.apache.spark.sql.types.DataTypes.DoubleType;
import static org.apache.spark.sql.types.DataTypes.IntegerType;
import static org.apache.spark.sql.types.DataTypes.StringType;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.ibid.api.Progress;
import org.ibid.api.RankedWork;
import org.ibid.api.cluster.JobOutput;
import org.ibid.api.cluster.RelatedForAllOptions;
import org.ibid.engine.related.RelatedSearch;

/** Answers the ordinary query for every work. Each executor holds the whole graph, and the works are dealt out. */
final class RelatedForAll {
    private static final int TASKS_PER_CORE = 4;
    private static final int MOST_WORKS_PER_TASK = 100_000;
    private static final StructType COLUMNS = new StructType()
            .add("id", StringType, false)
            .add("rank", IntegerType, false)
            .add("related_id", StringType, false)
            .add("score", DoubleType, false)
            .add("reason", StringType, false);

    private RelatedForAll() {}

    static JobOutput run(
            JavaSparkContext spark, Path folder, RelatedForAllOptions options, String output, Progress progress)
            throws IOException {
        SharedFolder destination = SharedFolder.fresh(spark, output);
        var here = new WorkspaceCopy.Opened(folder);
        // One query here refuses a β that is out of range, and leaves a search index for the executors.
        here.search().related(options.queryFor(here.literature().work(0).id()));
        List<String> warnings = here.prepare();
        int works = here.literature().corpus().workCount();
        int tasks = Math.clamp(
                (long) TASKS_PER_CORE * spark.defaultParallelism(), Math.ceilDiv(works, MOST_WORKS_PER_TASK), works);
        try (WorkspaceCopy copy =
                        WorkspaceCopy.send(spark, folder, here.literature().fingerprint());
                var _ = Tasks.shown(spark, progress, "Finding related works", tasks)) {
            Broadcast<WorkspaceCopy> workspace = spark.broadcast(copy);
            JavaRDD<Row> rows = Tasks.numbered(spark, tasks)
                    .flatMap(task ->
                            answers(workspace.value().open(), options, (int) ((long) works * task / tasks), (int)
                                    (works * (task + 1L) / tasks)));
            // The tasks of an isolated session would not find the workspace, which was sent to the context.
            SparkSession.builder()
                    .config("spark.sql.artifact.isolation.enabled", false)
                    .create()
                    .createDataFrame(rows, COLUMNS)
                    .write()
                    .parquet(destination.location());
        }
        return new JobOutput(destination.location(), works, warnings);
    }

    private static Iterator<Row> answers(
            WorkspaceCopy.Opened workspace, RelatedForAllOptions options, int from, int to) {
        RelatedSearch search = workspace.search();
        return IntStream.range(from, to)
                .mapToObj(work -> workspace.literature().work(work).id())
                .flatMap(id -> rows(id, search.related(options.queryFor(id)).results()))
                .iterator();
    }

    private static Stream<Row> rows(String id, List<RankedWork> related) {
        return IntStream.range(0, related.size()).mapToObj(index -> {
            RankedWork result = related.get(index);
            return RowFactory.create(id, index + 1, result.work().id(), result.score(), result.reason());
        });
    }
}

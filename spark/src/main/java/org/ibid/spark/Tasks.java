package org.ibid.spark;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.ibid.api.Progress;

/** Deals out tasks, and reports them as they end. */
final class Tasks {
    private Tasks() {}

    /** One partition for each item. */
    static <T> JavaRDD<T> oneEach(JavaSparkContext spark, List<T> items) {
        return spark.parallelize(items, items.size());
    }

    /** One partition for each number below the count. */
    static JavaRDD<Integer> numbered(JavaSparkContext spark, int count) {
        return oneEach(spark, IntStream.range(0, count).boxed().toList());
    }

    /** A stage that counts Spark's tasks until it is closed. */
    static Progress.Stage shown(JavaSparkContext spark, Progress progress, String name, int tasks) {
        Progress.Stage stage = progress.start(name, tasks);
        var listener = new SparkListener() {
            private int left = tasks;

            @Override
            public void onTaskEnd(SparkListenerTaskEnd end) {
                if (end.taskInfo().successful() && left > 0) {
                    left--;
                    stage.advance(1);
                }
            }
        };
        spark.sc().addSparkListener(listener);
        return new Progress.Stage() {
            @Override
            public void close() {
                spark.sc().removeSparkListener(listener);
                stage.close();
            }
        };
    }
}

package org.ibid.spark;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkEnv;
import org.apache.spark.api.java.JavaSparkContext;
import org.ibid.api.IbidException;
import org.ibid.api.InvalidOptionException;
import org.ibid.api.Progress;
import org.ibid.engine.cluster.ClusterJobs;
import org.jspecify.annotations.Nullable;

/** Starts Spark, and gives up on a cluster that does not answer. */
public final class SparkConnector implements ClusterJobs.Connector {
    private static final String STANDALONE = "spark://";
    private static final Duration KNOCK = Duration.ofSeconds(10);
    private static final Duration PATIENCE = Duration.ofSeconds(45);

    /** Executors join one by one, and shards stay where they are first put. */
    private static final Duration SETTLING = Duration.ofSeconds(2);

    @Override
    public ClusterJobs connect(@Nullable String master, Progress progress) {
        if (SparkEnv.get() != null) {
            return new SparkJobs(new JavaSparkContext(SparkContext.getOrCreate()), false, progress);
        }
        SparkConf settings = SparkSettings.of(master);
        try (var _ = progress.start("Starting Spark", Progress.UNKNOWN)) {
            return new SparkJobs(startInTime(settings), true, progress);
        }
    }

    /** A submitted job may wait in its cluster's queue for as long as it takes. */
    static JavaSparkContext startInTime(SparkConf settings) {
        String master = settings.get("spark.master");
        boolean limited = !master.startsWith("local") && !SparkSettings.isSubmitted(settings);
        var start = new FutureTask<>(() -> start(settings));
        Thread.ofPlatform().daemon().name("spark-start").start(start);
        try {
            return limited ? start.get(PATIENCE.toSeconds(), TimeUnit.SECONDS) : start.get();
        } catch (TimeoutException e) {
            throw new IbidException(
                    "The Spark cluster at " + master + " gave no executor within " + PATIENCE.toSeconds()
                            + " s. Check that it runs the same Spark on Java 25, has free workers and can reach this machine.",
                    e);
        } catch (ExecutionException e) {
            throw Failures.explain("Cannot start Spark on " + master, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IbidException("Stopped while waiting for Spark.", e);
        } finally {
            start.cancel(true);
        }
    }

    private static JavaSparkContext start(SparkConf settings) throws InterruptedException {
        String master = settings.get("spark.master");
        if (master.startsWith(STANDALONE)
                && Arrays.stream(master.substring(STANDALONE.length()).split(","))
                        .noneMatch(SparkConnector::answers)) {
            throw new IbidException("Cannot reach a Spark master at " + master
                    + ". Check the address, and that the master is running.");
        }
        var spark = new JavaSparkContext(settings);
        try {
            if (SparkSettings.hasExecutorProcesses(settings)) {
                awaitExecutors(spark);
            }
            return spark;
        } catch (InterruptedException e) {
            spark.stop();
            throw e;
        }
    }

    /** Spark itself would try a master that is not there for a whole minute. */
    private static boolean answers(String address) {
        try (var socket = new Socket()) {
            URI master = URI.create(STANDALONE + address);
            socket.connect(new InetSocketAddress(master.getHost(), master.getPort()), (int) KNOCK.toMillis());
            return true;
        } catch (IllegalArgumentException _) {
            throw new InvalidOptionException("A standalone master is written as spark://HOST:PORT.");
        } catch (IOException _) {
            return false;
        }
    }

    private static void awaitExecutors(JavaSparkContext spark) throws InterruptedException {
        int before = 0;
        for (int now = executors(spark); now == 0 || now != before; now = executors(spark)) {
            if (spark.sc().isStopped()) {
                throw new IbidException("The cluster at " + spark.master()
                        + " could not start an executor. Its workers' logs say why.");
            }
            before = now;
            Thread.sleep(SETTLING);
        }
    }

    private static int executors(JavaSparkContext spark) {
        return Math.max(0, spark.sc().statusTracker().getExecutorInfos().length - 1);
    }
}

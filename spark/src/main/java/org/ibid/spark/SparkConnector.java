package org.ibid.spark;

import java.io.File;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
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

/** Starts Spark with the settings that the jobs need, and gives up on a cluster that does not answer. */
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
        SparkConf settings = settings(master);
        try (var _ = progress.start("Starting Spark", Progress.UNKNOWN)) {
            return new SparkJobs(startInTime(settings), true, progress);
        }
    }

    /** The user's own settings, from spark-submit or system properties, come before these. */
    static SparkConf settings(@Nullable String master) {
        SparkConf settings = new SparkConf()
                .setIfMissing("spark.app.name", "Ibid")
                .setIfMissing("spark.master", "local[*]")
                .setIfMissing("spark.ui.enabled", "false")
                .setIfMissing("spark.ui.showConsoleProgress", "false")
                // A shard changes in place, so its task must wait for the executor that holds it.
                .setIfMissing("spark.locality.wait.process", "24h")
                .setIfMissing("spark.scheduler.minRegisteredResourcesRatio", "1")
                .setIfMissing("spark.driver.maxResultSize", "0")
                .setIfMissing("spark.rpc.message.maxSize", "2047")
                .setIfMissing("spark.task.maxDirectResultSize", "64m")
                // Spark's Kryo cannot write records.
                .set("spark.serializer", "org.apache.spark.serializer.JavaSerializer");
        if (master != null) {
            settings.setMaster(master);
        }
        if (settings.get("spark.master").startsWith("local")) {
            settings.setIfMissing("spark.driver.host", "127.0.0.1")
                    .setIfMissing("spark.driver.bindAddress", "127.0.0.1")
                    .setIfMissing("spark.broadcast.compress", "false");
        }
        if (!hasExecutorProcesses(settings)) {
            // Spark makes up the secret, which keeps this machine's other users off its ports.
            settings.setIfMissing("spark.authenticate", "true");
        } else if (!isSubmitted(settings)) {
            settings.setIfMissing("spark.jars", ownJars());
        }
        return settings;
    }

    private static boolean isSubmitted(SparkConf settings) {
        return settings.contains("spark.submit.deployMode");
    }

    private static boolean hasExecutorProcesses(SparkConf settings) {
        return !settings.get("spark.master").matches("local(\\[.*)?");
    }

    /** The jars of the class path that do not lie beside Spark's. */
    private static String ownJars() {
        Path sparkJars = Path.of(URI.create(SparkContext.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toString()))
                .getParent();
        return String.join(
                ",",
                Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                        .filter(entry -> entry.endsWith(".jar"))
                        .map(entry -> Path.of(entry).toAbsolutePath())
                        .filter(jar -> !jar.startsWith(sparkJars))
                        .map(jar -> jar.toUri().toString().replace(",", "%2C"))
                        .toList());
    }

    /** A submitted job may wait in its cluster's queue for as long as it takes. */
    static JavaSparkContext startInTime(SparkConf settings) {
        String master = settings.get("spark.master");
        boolean limited = !master.startsWith("local") && !isSubmitted(settings);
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
            if (hasExecutorProcesses(settings)) {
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

package org.ibid.spark;

import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.util.Arrays;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.jspecify.annotations.Nullable;

/** The settings that the jobs need. */
final class SparkSettings {
    private SparkSettings() {}

    /** The user's own settings, from spark-submit or system properties, come before these. */
    static SparkConf of(@Nullable String master) {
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

    static boolean isSubmitted(SparkConf settings) {
        return settings.contains("spark.submit.deployMode");
    }

    static boolean hasExecutorProcesses(SparkConf settings) {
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
}

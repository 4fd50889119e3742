package org.ibid.spark;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.lucene.util.IOUtils;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.SerializableConfiguration;
import org.ibid.api.IbidException;
import org.ibid.engine.disk.ArrayFile;
import org.ibid.engine.disk.CacheFile;
import org.ibid.engine.disk.DamagedFileException;
import org.ibid.engine.disk.NewerFormatException;

/** A folder on any of Hadoop's file systems, which the driver and the executors all reach. */
record SharedFolder(String location, Broadcast<SerializableConfiguration> hadoop) implements Serializable {
    private static final String KIND = "shard";
    private static final int VERSION = 1;

    static SharedFolder at(JavaSparkContext spark, String location) throws IOException {
        var path = new Path(location);
        return new SharedFolder(
                path.getFileSystem(spark.hadoopConfiguration())
                        .makeQualified(path)
                        .toString(),
                spark.broadcast(new SerializableConfiguration(spark.hadoopConfiguration())));
    }

    /** A folder for a job's output, which must overwrite nothing. */
    static SharedFolder fresh(JavaSparkContext spark, String location) throws IOException {
        SharedFolder folder = at(spark, location);
        if (folder.files().exists(folder.path())) {
            throw new IbidException(folder.location + " exists. Name a new folder, or delete this one first.");
        }
        return folder;
    }

    SharedFolder child(String name) {
        return new SharedFolder(path(name).toString(), hadoop);
    }

    boolean has(String name) throws IOException {
        return files().exists(path(name));
    }

    List<String> names() throws IOException {
        return files().exists(path())
                ? Arrays.stream(files().listStatus(path()))
                        .map(entry -> entry.getPath().getName())
                        .toList()
                : List.of();
    }

    void delete() throws IOException {
        files().delete(path(), true);
    }

    /** Writes an {@link ArrayFile}. Not every store can rename, so a last file must say that the others are whole. */
    void write(String name, ArrayFile.Content content) throws IOException {
        var copy = Files.createTempFile("ibid-", ".bin");
        try (OutputStream out = files().create(path(name))) {
            ArrayFile.write(copy, KIND, VERSION, content);
            Files.copy(copy, out);
        } finally {
            Files.delete(copy);
        }
    }

    /** Reads an {@link ArrayFile} through a local copy, since it has to be mapped. */
    <T> T read(String name, CacheFile.Loader<T> loader) throws IOException {
        if (!has(name)) {
            throw new IbidException("Cannot find " + path(name)
                    + ". With --shards, name a folder that every executor can read and write.");
        }
        var copy = Files.createTempFile("ibid-", ".bin");
        try (InputStream in = files().open(path(name))) {
            Files.copy(in, copy, StandardCopyOption.REPLACE_EXISTING);
            return loader.load(ArrayFile.open(copy, KIND, VERSION));
        } catch (DamagedFileException | NewerFormatException e) {
            throw new IbidException(
                    path(name) + " is damaged or comes from a newer release. Delete " + location
                            + " and run the job again.",
                    e);
        } finally {
            IOUtils.deleteFilesIgnoringExceptions(copy);
        }
    }

    FileSystem files() throws IOException {
        return path().getFileSystem(hadoop.value().value());
    }

    Path path() {
        return new Path(location);
    }

    private Path path(String name) {
        return new Path(location, name);
    }
}

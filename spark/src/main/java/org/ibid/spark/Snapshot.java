package org.ibid.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.LineNumberReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.TaskCompletionListener;
import org.ibid.api.IbidException;
import org.ibid.formats.Problem;
import org.ibid.formats.input.Causes;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/** Reads an OpenAlex snapshot, with one task for each file so that an error can name its line. */
final class Snapshot {
    /** A work and the line that it was read from. */
    record Line(SnapshotWork work, String json) {}

    private Snapshot() {}

    /** The lines of all files, which are in order of name and thereby of update. */
    static JavaRDD<Line> read(JavaSparkContext spark, String location) throws IOException {
        SharedFolder root = SharedFolder.at(spark, location);
        List<String> files = new ArrayList<>();
        for (FileStatus match : Objects.requireNonNullElse(root.files().globStatus(root.path()), new FileStatus[0])) {
            addFiles(root.files(), match, files);
        }
        if (files.isEmpty()) {
            throw new IbidException("There are no files at " + root.location() + ".");
        }
        Collections.sort(files);
        return Tasks.oneEach(spark, files).flatMap(file -> lines(root, file));
    }

    private static void addFiles(FileSystem system, FileStatus entry, List<String> files) throws IOException {
        if (entry.isFile()) {
            files.add(entry.getPath().toString());
            return;
        }
        for (FileStatus child :
                system.listStatus(entry.getPath(), path -> !path.getName().matches("[._].*|manifest(\\.json)?"))) {
            addFiles(system, child, files);
        }
    }

    private static Iterator<Line> lines(SharedFolder root, String file) {
        LineNumberReader reader = open(root, file);
        TaskContext.get().addTaskCompletionListener((TaskCompletionListener) _ -> IOUtils.closeQuietly(reader));
        return Stream.generate(() -> nextLine(reader, file))
                .takeWhile(Objects::nonNull)
                .filter(json -> !json.isBlank())
                .map(json -> parse(json, file, reader.getLineNumber()))
                .iterator();
    }

    private static LineNumberReader open(SharedFolder root, String file) {
        var path = new Path(file);
        CompressionCodec codec =
                new CompressionCodecFactory(root.hadoop().value().value()).getCodec(path);
        try {
            InputStream stored = root.files().open(path);
            InputStream plain = BOMInputStream.builder()
                    .setInputStream(codec == null ? stored : codec.createInputStream(stored))
                    .get();
            return new LineNumberReader(new InputStreamReader(plain, UTF_8));
        } catch (IOException e) {
            throw new IbidException(Causes.problem(file, e).toString(), e);
        }
    }

    private static @Nullable String nextLine(LineNumberReader reader, String file) {
        try {
            return reader.readLine();
        } catch (IOException e) {
            throw new IbidException(Causes.problem(file, e).toString(), e);
        }
    }

    private static Line parse(String json, String file, int line) {
        try {
            return new Line(
                    SnapshotWork.parse(json)
                            .orElseThrow(() ->
                                    refusal(file, line, "not an OpenAlex work; name the snapshot's folder of works")),
                    json);
        } catch (JacksonException _) {
            throw refusal(file, line, "not a whole JSON object; a snapshot has one work on each line");
        }
    }

    private static IbidException refusal(String file, int line, String cause) {
        return new IbidException(new Problem(file, line, cause).toString());
    }
}

package org.ibid.spark;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.spark.SparkFiles;
import org.apache.spark.api.java.JavaSparkContext;
import org.ibid.api.IbidException;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.rank.Rankers;
import org.ibid.engine.related.RelatedSearch;
import org.ibid.engine.search.SearchIndexes;
import org.ibid.engine.store.Store;
import org.ibid.engine.topic.ModelStore;
import org.ibid.engine.topic.TopicModel;
import org.jspecify.annotations.Nullable;

/** A workspace for the executors. As a broadcast value it is opened once on each, and its tasks share one graph. */
final class WorkspaceCopy implements Serializable, Closeable {
    /** The files of a workspace lie in its folder and one level down. Below that are downloads and shards. */
    private static final int DEPTH = 2;

    private final File source;
    private final boolean archived;
    private final String fingerprint;
    private transient @Nullable Opened opened;

    /** One state of a workspace, with what its queries share. */
    static final class Opened {
        private final Literature literature;
        private final SearchIndexes indexes;
        private final Rankers rankers;

        Opened(Path folder) {
            literature = new Store(folder).literature();
            indexes = new SearchIndexes(folder);
            rankers = new Rankers(folder, new ModelStore(folder));
        }

        Literature literature() {
            return literature;
        }

        /** A search for one thread. */
        RelatedSearch search() {
            return new RelatedSearch(literature, indexes, rankers);
        }

        /** Builds the search index if it is missing, so that no executor has to, and returns the model's warnings. */
        List<String> prepare() {
            indexes.of(literature);
            return rankers.models().find(literature).map(TopicModel::warnings).orElse(List.of());
        }
    }

    private WorkspaceCopy(Path source, boolean archived, String fingerprint) {
        this.source = source.toAbsolutePath().toFile();
        this.archived = archived;
        this.fingerprint = fingerprint;
    }

    /** Sends the workspace's files to every executor, unless those run in this JVM. */
    static WorkspaceCopy send(JavaSparkContext spark, Path folder, String fingerprint) throws IOException {
        if (spark.isLocal()) {
            return new WorkspaceCopy(folder, false, fingerprint);
        }
        Path archive = Files.createTempFile("ibid-workspace-", ".zip");
        Path root = folder.toRealPath();
        try (var zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(archive)));
                Stream<Path> files = Files.find(root, DEPTH, (_, attributes) -> attributes.isRegularFile())) {
            zip.setLevel(Deflater.NO_COMPRESSION);
            for (Path file : files.toList()) {
                zip.putNextEntry(new ZipEntry(root.relativize(file).toString().replace(File.separatorChar, '/')));
                Files.copy(file, zip);
            }
        }
        spark.sc().addArchive(archive.toUri().toString());
        return new WorkspaceCopy(archive, true, fingerprint);
    }

    synchronized Opened open() {
        if (opened == null) {
            opened = new Opened(archived ? Path.of(SparkFiles.get(source.getName())) : source.toPath());
        }
        if (!opened.literature.fingerprint().equals(fingerprint)) {
            throw new IbidException("The workspace changed while the job started. Run it again.");
        }
        return opened;
    }

    @Override
    public void close() throws IOException {
        if (archived) {
            Files.delete(source.toPath());
        }
    }
}

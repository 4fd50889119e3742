package org.ibid.engine.store;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.io.input.ProxyInputStream;
import org.ibid.api.Progress;
import org.ibid.engine.store.Database.Source;
import org.ibid.formats.Document;
import org.ibid.formats.input.Archives;
import org.ibid.formats.input.Causes;
import org.ibid.formats.input.Formats;
import org.ibid.formats.input.InputFiles;

/** Reads files into the database on all cores: many files at once, and many members of one archive. */
final class FileImport {
    private static final int THREADS = Runtime.getRuntime().availableProcessors();
    private static final int KILOBYTE = 1000;

    private final Database database;
    private final Formats formats;
    private final Tally tally;
    private final Progress.Stage stage;
    private final Map<String, Source> earlier;
    private final AtomicLong bytesDone = new AtomicLong();
    private final ExecutorService memberThreads;

    /** Bounds the members of archives that wait in memory. Past it, the thread that unpacks reads them itself. */
    private final Semaphore waitingMembers = new Semaphore(2 * THREADS);

    private volatile boolean failed;

    private FileImport(
            Database database, Formats formats, Tally tally, Progress.Stage stage, ExecutorService memberThreads) {
        this.database = database;
        this.formats = formats;
        this.tally = tally;
        this.stage = stage;
        this.memberThreads = memberThreads;
        earlier = database.sourcesByName();
    }

    /** Reads each file as the source of its name. */
    static void run(Map<String, Path> files, Formats formats, Database database, Tally tally, Progress progress) {
        long bytes = files.values().stream()
                .mapToLong(file -> file.toFile().length())
                .sum();
        try (Progress.Stage stage = progress.start("Reading (kB)", bytes / KILOBYTE);
                ExecutorService memberThreads = Executors.newFixedThreadPool(THREADS);
                ExecutorService fileThreads = Executors.newFixedThreadPool(THREADS)) {
            var job = new FileImport(database, formats, tally, stage, memberThreads);
            List<CompletableFuture<Void>> tasks = new ArrayList<>();
            files.forEach((name, file) -> tasks.add(job.start(() -> job.read(name, file), fileThreads)));
            await(tasks);
        }
    }

    private void read(String name, Path file) {
        try {
            String digest = InputFiles.fingerprint(file);
            Source before = earlier.get(name);
            if (before != null && before.digest().equals(digest) && !mayGiveMore(before)) {
                tally.unchanged();
                tally.problems(database.problems(before), before.details().problems());
                advance(Files.size(file));
                return;
            }
            try (InputStream in = new Watched(Files.newInputStream(file))) {
                var source = new SourceWriter(database, tally, name);
                List<CompletableFuture<Void>> documents = new ArrayList<>();
                Archives.unpack(
                        name, in, document -> documents.add(read(document, documents.size(), source)), source::problem);
                await(documents);
                source.finish(digest, before);
            }
        } catch (IOException e) {
            tally.unreadable(Causes.problem(name, e));
        }
    }

    /** An archive that was read in part may hold PDFs, which a GROBID server can now read. */
    private boolean mayGiveMore(Source source) {
        return source.details().problems() > 0
                && formats.formatOf(Document.of(source.name(), "%PDF-")).isPresent();
    }

    private CompletableFuture<Void> read(Document document, int number, SourceWriter source) {
        Runnable reading = () -> source.write(number, document.name(), sink -> formats.read(document, sink));
        if (number > 0 && document.isInMemory() && waitingMembers.tryAcquire()) {
            return start(reading, memberThreads).whenComplete((_, _) -> waitingMembers.release());
        }
        reading.run();
        return CompletableFuture.completedFuture(null);
    }

    /** After one failure, such as a full disk, the tasks that are left do nothing. */
    private CompletableFuture<Void> start(Runnable task, ExecutorService threads) {
        return CompletableFuture.runAsync(
                () -> {
                    boolean done = false;
                    try {
                        if (!failed) {
                            task.run();
                        }
                        done = true;
                    } finally {
                        if (!done) {
                            failed = true;
                        }
                    }
                },
                threads);
    }

    private static void await(List<CompletableFuture<Void>> tasks) {
        try {
            tasks.forEach(CompletableFuture::join);
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    private void advance(long bytes) {
        long before = bytesDone.getAndAdd(bytes);
        stage.advance((before + bytes) / KILOBYTE - before / KILOBYTE);
    }

    /** Reports what is read, and stops the reading of a large file once the import has failed. */
    private final class Watched extends ProxyInputStream {
        Watched(InputStream in) {
            super(in);
        }

        @Override
        protected void afterRead(int bytes) throws IOException {
            if (failed) {
                throw new InterruptedIOException();
            }
            advance(Math.max(bytes, 0));
        }
    }
}

package org.ibid.engine.store;

import java.io.IOException;
import java.nio.file.Files;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.ibid.api.Progress;
import org.ibid.engine.disk.AtomicFile;
import org.ibid.engine.disk.CacheFile;
import org.ibid.engine.disk.WriterLock;
import org.ibid.engine.link.Linkage;
import org.ibid.engine.literature.Literature;

/**
 * The one way in which records change. The cache of the new state is complete before the database commits, so a failure
 * at any step leaves the old state, and readers never wait for a writer.
 *
 * @param prepare makes further caches for the new state, while the commit waits for the disk; should it fail, they are
 *     made on first use
 */
record Transaction(Store store, Progress progress, Consumer<Literature> prepare) {
    @FunctionalInterface
    interface Change {
        void apply(Database database) throws IOException;
    }

    /** Applies a change, links the result and commits it, unless {@code veto} throws. */
    void run(Change change, Consumer<Linkage> veto) {
        store.requireFolder();
        try (var _ = WriterLock.acquire(store.directory(), Store.WRITER, progress)) {
            AtomicFile.sweep(Files.createDirectories(CacheFile.folderOf(store.directory())));
            try (Database database = Database.write(store.directory())) {
                String before = database.state();
                change.apply(database);
                if (!database.state().equals(before)) {
                    commit(database, link(database, veto));
                }
            }
        } catch (IOException e) {
            throw store.explain(e);
        }
        store.renewNote();
    }

    private CacheFile link(Database database, Consumer<Linkage> veto) throws IOException {
        var records = new LinkedRecords(database, progress);
        veto.accept(records.linkage());
        CacheFile cache = LiteratureFile.of(store.directory(), database.state());
        try (var _ = progress.start("Saving", Progress.UNKNOWN)) {
            cache.write(out -> LiteratureFile.write(records, out));
        }
        return cache;
    }

    private void commit(Database database, CacheFile cache) throws IOException {
        try (var _ = progress.start("Indexing", Progress.UNKNOWN);
                ExecutorService thread = Executors.newSingleThreadExecutor()) {
            store.open(cache).ifPresent(literature -> {
                var _ = thread.submit(() -> prepare.accept(literature));
            });
            new StateNote(store.directory()).makeVoid();
            database.commit();
        }
    }
}

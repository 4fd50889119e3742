package org.ibid.engine.store;

import java.io.IOException;
import java.nio.file.Files;
import java.util.function.Consumer;
import org.ibid.api.Progress;
import org.ibid.engine.disk.AtomicFile;
import org.ibid.engine.disk.CacheFile;
import org.ibid.engine.disk.WriterLock;
import org.ibid.engine.link.Linkage;

/**
 * The one way in which records change. The cache of the new state is complete before the database commits, so a failure
 * at any step leaves the old state, and readers never wait for a writer.
 */
final class Transaction {
    private Transaction() {}

    @FunctionalInterface
    interface Change {
        void apply(Database database) throws IOException;
    }

    /** Applies a change, links the result and commits it, unless {@code veto} throws. */
    static void run(Store store, Progress progress, Change change, Consumer<Linkage> veto) {
        store.requireFolder();
        try (var _ = WriterLock.acquire(store.directory(), Store.WRITER, progress)) {
            AtomicFile.sweep(Files.createDirectories(CacheFile.folderOf(store.directory())));
            try (Database database = Database.write(store.directory())) {
                String before = database.state();
                change.apply(database);
                String after = database.state();
                if (after.equals(before)) {
                    return;
                }
                var records = new LinkedRecords(database, progress);
                veto.accept(records.linkage());
                try (var _ = progress.start("Saving", Progress.UNKNOWN)) {
                    LiteratureFile.of(store.directory(), after).write(out -> LiteratureFile.write(records, out));
                    new StateNote(store.directory()).makeVoid();
                    database.commit();
                }
            }
        } catch (IOException e) {
            throw store.explain(e);
        }
        store.renewNote();
    }
}

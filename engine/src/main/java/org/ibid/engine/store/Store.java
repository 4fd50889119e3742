package org.ibid.engine.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.ibid.api.IbidException;
import org.ibid.api.Progress;
import org.ibid.api.source.Holdings;
import org.ibid.api.source.ImportedSource;
import org.ibid.engine.disk.CacheFile;
import org.ibid.engine.disk.WriterLock;
import org.ibid.engine.literature.Literature;
import org.ibid.formats.input.Causes;
import org.jspecify.annotations.Nullable;

/** The stored records of one workspace, for reading. Any number of threads may use it; an {@link Editor} writes. */
public final class Store implements AutoCloseable {
    static final String WRITER = "import";

    private static final Holdings NOTHING = new Holdings(
            0, 0, 0, 0, 0, new Holdings.Matching(0, 0, 0, 0, 0, 0), new Holdings.Coverage(0, 0, 0, 0, 0, 0), List.of());

    private final Path directory;
    private final StateNote note;
    private volatile @Nullable Snapshot latest;

    private record Snapshot(String state, StoredLiterature literature) {}

    public Store(Path directory) {
        this.directory = directory;
        note = new StateNote(directory);
    }

    public Path directory() {
        return directory;
    }

    /** Whether a file is part of the workspace. */
    public boolean owns(Path file) {
        return SourceNames.isOwnFile(file, directory());
    }

    /**
     * The current state: the same instance until the records change, here or in another process.
     *
     * @throws IbidException if the workspace holds no papers
     */
    public Literature literature() {
        return findLiterature().orElseThrow(this::nothingHere);
    }

    /** The current state, unless the workspace holds no papers. */
    public Optional<Literature> findLiterature() {
        return current()
                .filter(literature -> literature.corpus().workCount() > 0)
                .map(Literature.class::cast);
    }

    public Holdings holdings() {
        return current().map(StoredLiterature::holdings).orElse(NOTHING);
    }

    /** In order of name. */
    public List<ImportedSource> sources() {
        if (!exists()) {
            return List.of();
        }
        try (Database database = Database.read(directory)) {
            return database.sources().stream()
                    .map(Database.Source::details)
                    .sorted(Comparator.comparing(ImportedSource::name))
                    .toList();
        }
    }

    void requireFolder() {
        if (Files.isRegularFile(directory)) {
            throw new IbidException(directory + " is a file, and a workspace is a folder.");
        }
    }

    boolean exists() {
        requireFolder();
        return Files.exists(directory.resolve(Database.FILE_NAME));
    }

    IbidException nothingHere() {
        Path place = directory.toAbsolutePath().normalize();
        return new IbidException(
                exists()
                        ? "The workspace in " + place + " holds no papers. Add some with 'ibid import PATH'."
                        : "There is no workspace in " + place
                                + ". Name another with --workspace, or start one with 'ibid import PATH'.");
    }

    IbidException explain(IOException failure) {
        return new IbidException(
                "Cannot use the workspace in " + Causes.problem(directory.toString(), failure) + ".", failure);
    }

    private Optional<StoredLiterature> current() {
        if (!exists()) {
            return Optional.empty();
        }
        try {
            Optional<String> state = note.read();
            Optional<StoredLiterature> noted = state.isPresent() ? cached(state.get()) : Optional.empty();
            return noted.isPresent() ? noted : Optional.of(consultDatabase());
        } catch (IOException e) {
            throw explain(e);
        }
    }

    private Optional<StoredLiterature> cached(String state) throws IOException {
        Snapshot known = latest;
        return known != null && known.state().equals(state) ? Optional.of(known.literature()) : map(state);
    }

    private synchronized Optional<StoredLiterature> map(String state) throws IOException {
        Snapshot known = latest;
        if (known != null && known.state().equals(state)) {
            return Optional.of(known.literature());
        }
        Optional<StoredLiterature> mapped = open(LiteratureFile.of(directory, state));
        mapped.ifPresent(literature -> latest = new Snapshot(state, literature));
        return mapped;
    }

    Optional<StoredLiterature> open(CacheFile cache) throws IOException {
        return cache.read(file -> new StoredLiterature(file, this::rebuild));
    }

    private synchronized StoredLiterature consultDatabase() throws IOException {
        StoredLiterature literature;
        try (Database database = Database.read(directory)) {
            Optional<StoredLiterature> cached = cached(database.state());
            literature = cached.isPresent() ? cached.get() : relink(database);
        }
        renewNote();
        return literature;
    }

    private synchronized StoredLiterature rebuild() {
        try (Database database = Database.read(directory)) {
            return relink(database);
        } catch (IOException e) {
            throw explain(e);
        }
    }

    private StoredLiterature relink(Database database) throws IOException {
        String state = database.state();
        var records = new LinkedRecords(database, Progress.NONE);
        LiteratureFile.of(directory, state).write(out -> LiteratureFile.write(records, out));
        latest = null;
        return map(state)
                .orElseThrow(() -> new IbidException("The workspace changed while its cache was rebuilt. Try again."));
    }

    /** The note only saves time, so whoever is kept from writing it goes on. */
    void renewNote() {
        try {
            Optional<WriterLock> lock = WriterLock.tryAcquire(directory, WRITER);
            if (lock.isPresent()) {
                try (var _ = lock.get()) {
                    publishState();
                }
            }
        } catch (IOException _) {
            // The disk is full or read-only.
        }
    }

    private void publishState() throws IOException {
        String state;
        try (Database database = Database.read(directory)) {
            state = database.state();
        }
        LiteratureFile.of(directory, state).deleteOthers();
        note.write(state);
    }

    @Override
    public void close() {
        latest = null;
    }
}

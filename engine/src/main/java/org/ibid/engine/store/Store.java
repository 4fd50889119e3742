package org.ibid.engine.store;

import java.nio.file.Path;
import org.ibid.engine.literature.Literature;

/** The stored records of one workspace. */
public final class Store implements AutoCloseable {
    private final Path directory;

    public Store(Path directory) {
        this.directory = directory;
    }

    public Path directory() {
        return directory;
    }

    /** The current state: the same instance until the records change, here or in another process. */
    @SuppressWarnings("DoNotCallSuggester")
    public Literature literature() {
        throw new UnsupportedOperationException();
    }

    @Override
    public void close() {}
}

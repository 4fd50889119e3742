package org.ibid.engine.search;

import java.nio.file.Path;

/** Keeps the search index of a workspace in step with its literature. */
@SuppressWarnings("unused")
public final class SearchIndexes implements AutoCloseable {
    public SearchIndexes(Path workspace) {}

    @Override
    public void close() {}
}

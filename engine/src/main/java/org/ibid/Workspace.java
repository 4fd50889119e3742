package org.ibid;

import java.nio.file.Path;
import org.ibid.engine.rank.Rankers;
import org.ibid.engine.search.SearchIndexes;
import org.ibid.engine.store.Store;
import org.ibid.engine.topic.ModelStore;
import org.jspecify.annotations.Nullable;

/**
 * A body of literature kept in one folder, and every question that Ibid answers about it.
 *
 * <p>A workspace is safe for many threads. Each call reads one consistent state, and goes on while another thread or
 * process imports or trains. Failures are reported as {@link org.ibid.api.IbidException}.
 */
public final class Workspace implements AutoCloseable {
    private final Store store;
    private final SearchIndexes indexes;
    private final ModelStore models;
    private final Rankers rankers;

    private Workspace(Path directory) {
        store = new Store(directory);
        indexes = new SearchIndexes(directory);
        models = new ModelStore(directory);
        rankers = new Rankers(directory, models);
    }

    /** Opens the workspace in a folder. Nothing is created until something is imported. */
    public static Workspace open(Path directory) {
        return new Workspace(directory);
    }

    /** Imports, removes and corrects records. */
    public Sources sources() {
        return new Sources(store, indexes);
    }

    /** Downloads records from OpenAlex and Europe PMC. */
    public Fetcher fetcher() {
        return new Fetcher(store);
    }

    /** Looks up works and people. */
    public Catalog catalog() {
        return new Catalog(store, indexes, models);
    }

    /** Trains the topic model and reads it. */
    public Topics topics() {
        return new Topics(store, indexes, models, rankers);
    }

    /** Finds related and important works. */
    public Recommendations recommendations() {
        return new Recommendations(store, indexes, rankers);
    }

    /** Suggests citations and reviewers for a draft. */
    public Drafts drafts() {
        return new Drafts(store, indexes, rankers);
    }

    /** Writes lists, maps and tables for other tools. */
    public Exports exports() {
        return new Exports(store, models);
    }

    /** Keeps choices of seeds by name. */
    public Baskets baskets() {
        return new Baskets(store.directory());
    }

    /** Runs jobs on a Spark master. Null means the one given to spark-submit, or else all of this machine's cores. */
    public Cluster cluster(@Nullable String master) {
        return new Cluster(store, models, topics(), master);
    }

    @Override
    public void close() {
        indexes.close();
        store.close();
    }
}

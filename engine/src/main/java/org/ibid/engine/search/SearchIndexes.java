package org.ibid.engine.search;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.store.Directory;
import org.ibid.engine.disk.CacheFile;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.literature.LiteratureView;

/**
 * Keeps the search indexes of a workspace in step with its literature. Each is opened or built on first use, and lives
 * as long as its literature. The indexes of a {@link LiteratureView} stay in memory and know only what it shows.
 */
public final class SearchIndexes implements AutoCloseable {
    private final Path workspace;
    private final Map<Literature, Map<String, IndexReader>> readers = Collections.synchronizedMap(new WeakHashMap<>());

    /** Lucene logs whether it has the Vector API, which matters only to a kind of search that Ibid does not use. */
    private static final class VectorNotice {
        private static final Logger LOGGER = Logger.getLogger("org.apache.lucene.internal.vectorization");

        static void silence() {
            LOGGER.setLevel(Level.SEVERE);
        }
    }

    public SearchIndexes(Path workspace) {
        this.workspace = workspace;
    }

    /** The index of works and people. */
    public SearchIndex of(Literature literature) {
        return new SearchIndex(literature, reader(SearchIndex.RECIPE, literature));
    }

    public TypeAhead typeAhead(Literature literature) {
        return new TypeAhead(literature.corpus(), reader(TypeAhead.RECIPE, literature));
    }

    /** A resolver, which opens the index only for what is no id. */
    public Resolver resolver(Literature literature) {
        return new Resolver(literature, () -> of(literature));
    }

    /** Any index of a literature. Nobody may close the reader. */
    public IndexReader reader(IndexRecipe recipe, Literature literature) {
        return readers.computeIfAbsent(literature, _ -> new ConcurrentHashMap<>())
                .computeIfAbsent(recipe.name(), _ -> open(recipe, literature));
    }

    private IndexReader open(IndexRecipe recipe, Literature literature) {
        VectorNotice.silence();
        try {
            boolean lasting = !(literature instanceof LiteratureView)
                    && literature.corpus().workCount() > 0;
            return DirectoryReader.open(lasting ? cached(recipe, literature) : recipe.build(literature));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Directory cached(IndexRecipe recipe, Literature literature) throws IOException {
        var cache = new CacheFile(workspace, recipe.name(), recipe.version(), literature.fingerprint());
        Optional<IndexFile> stored = cache.read(IndexFile::new);
        if (stored.isPresent()) {
            return stored.get();
        }
        Directory built = recipe.build(literature);
        try {
            cache.write(out -> IndexFile.pack(built, out));
            cache.deleteOthers();
        } catch (IOException _) {
            // A full or read-only disk must not stop a query, and the next process tries again.
        }
        return built;
    }

    @Override
    public void close() {
        readers.clear();
    }
}

package org.ibid.engine.search;

import java.io.IOException;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LogByteSizeMergePolicy;
import org.apache.lucene.index.SerialMergeScheduler;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.text.WordAnalyzer;

/**
 * How to make one kind of Lucene index from a literature. Text fields are analysed by {@link WordAnalyzer#STEMMING}, and
 * documents are numbered in the order in which they were added.
 *
 * @param name a word without hyphens, which names the cache file
 * @param version raised whenever the same literature would give another index
 */
public record IndexRecipe(String name, int version, Documents documents) {
    private static final double BUFFER_MEGABYTES = 128;

    /** Adds the documents, from one thread. */
    @FunctionalInterface
    public interface Documents {
        void add(Literature literature, IndexWriter index) throws IOException;
    }

    Directory build(Literature literature) throws IOException {
        // Unlike the default policy, this one merges only neighbours and so keeps the order.
        IndexWriterConfig config = new IndexWriterConfig(WordAnalyzer.STEMMING)
                .setMergePolicy(new LogByteSizeMergePolicy())
                .setMergeScheduler(new SerialMergeScheduler())
                .setRAMBufferSizeMB(BUFFER_MEGABYTES)
                .setUseCompoundFile(false);
        var index = new ByteBuffersDirectory();
        try (var writer = new IndexWriter(index, config)) {
            documents.add(literature, writer);
        }
        return index;
    }
}

package org.ibid.engine.search;

import static org.apache.lucene.search.DocIdSetIterator.NO_MORE_DOCS;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.apache.lucene.document.FieldType;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.DisjunctionMaxQuery;
import org.apache.lucene.search.DocAndFloatFeatureBuffer;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.search.Weight;
import org.ibid.engine.text.WordAnalyzer;

/** Lucene's BM25 (k₁ = 1.2, b = 0.75) for a text of any length, which is never read as query syntax. */
public final class Bm25 {
    /** A field with just what BM25 needs: counts and lengths, but no positions. */
    public static final FieldType FIELD = new FieldType();

    static {
        FIELD.setIndexOptions(IndexOptions.DOCS_AND_FREQS);
        FIELD.freeze();
    }

    private Bm25() {}

    /** The score of each of the first {@code documents} documents. A word counts as often as the text has it. */
    public static float[] scores(IndexReader index, String field, String text, int documents) {
        return scores(index, field, WordAnalyzer.STEMMING.words(text), documents);
    }

    /** The same, for words that {@link WordAnalyzer#STEMMING} gave. */
    public static float[] scores(IndexReader index, String field, List<String> words, int documents) {
        return sum(index, words, word -> new TermQuery(new Term(field, word)), documents);
    }

    /** The same over several fields, where each word counts only in the field that scores it highest. */
    static float[] bestFieldScores(IndexReader index, List<String> fields, String text, int documents) {
        Function<String, Query> inBestField = word -> new DisjunctionMaxQuery(
                fields.stream()
                        .<Query>map(field -> new TermQuery(new Term(field, word)))
                        .toList(),
                0);
        return sum(index, WordAnalyzer.STEMMING.words(text), inBestField, documents);
    }

    private static float[] sum(IndexReader index, List<String> words, Function<String, Query> query, int documents) {
        Map<String, Integer> counts = new TreeMap<>();
        words.forEach(word -> counts.merge(word, 1, Integer::sum));
        var searcher = new IndexSearcher(index);
        float[] scores = new float[documents];
        var block = new DocAndFloatFeatureBuffer();
        try {
            for (var word : counts.entrySet()) {
                Weight weight = query.apply(word.getKey()).createWeight(searcher, ScoreMode.COMPLETE, word.getValue());
                for (LeafReaderContext segment : searcher.getLeafContexts()) {
                    accumulate(weight, segment, block, scores);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return scores;
    }

    private static void accumulate(
            Weight word, LeafReaderContext segment, DocAndFloatFeatureBuffer block, float[] scores) throws IOException {
        Scorer scorer = word.scorer(segment);
        if (scorer == null) {
            return;
        }
        scorer.iterator().nextDoc();
        do {
            scorer.nextDocsAndScores(NO_MORE_DOCS, null, block);
            for (int at = 0; at < block.size; at++) {
                scores[segment.docBase + block.docs[at]] += block.features[at];
            }
        } while (block.size > 0);
    }
}

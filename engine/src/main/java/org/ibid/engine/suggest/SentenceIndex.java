package org.ibid.engine.suggest;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.NumericDocValuesField;
import org.apache.lucene.document.SortedNumericDocValuesField;
import org.apache.lucene.document.StoredField;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.MultiDocValues;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.SortedNumericDocValues;
import org.ibid.api.Progress;
import org.ibid.core.corpus.IntLists;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.search.Bm25;
import org.ibid.engine.search.IndexRecipe;
import org.ibid.engine.search.SearchIndexes;

/** The sentences in which papers cite works, numbered from 0 in the order of their papers. */
final class SentenceIndex {
    private static final int VERSION = 1;
    private static final String WORDING = "wording";
    private static final String TEXT = "text";
    private static final String PAPER = "paper";
    private static final String WORK = "work";

    private final IndexReader index;
    private final int[] papers;
    private final IntLists works;
    private final IntLists sentencesByWork;

    SentenceIndex(Literature literature, SearchIndexes indexes, Progress progress) {
        IndexRecipe.Documents documents = (_, writer) -> addDocuments(literature, writer, progress);
        index = indexes.reader(new IndexRecipe("sentences", VERSION, documents), literature);
        papers = new int[index.maxDoc()];
        var cited = new IntLists.Builder();
        try {
            NumericDocValues paperValues = MultiDocValues.getNumericValues(index, PAPER);
            SortedNumericDocValues workValues = MultiDocValues.getSortedNumericValues(index, WORK);
            for (int sentence = 0; sentence < papers.length; sentence++) {
                paperValues.nextDoc();
                papers[sentence] = (int) paperValues.longValue();
                workValues.nextDoc();
                for (int left = workValues.docValueCount(); left > 0; left--) {
                    cited.add((int) workValues.nextValue());
                }
                cited.endRow();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        works = cited.build();
        sentencesByWork = works.transpose(literature.corpus().workCount());
    }

    /** For each sentence, BM25 of a text against it, or 0 where it belongs to one of the skipped papers. */
    double[] scores(String text, int[] skippedPapers) {
        double[] scores = Scores.widen(Bm25.scores(index, WORDING, text, papers.length));
        for (int skipped : skippedPapers) {
            IntStream.range(0, papers.length)
                    .filter(sentence -> papers[sentence] == skipped)
                    .forEach(sentence -> scores[sentence] = 0);
        }
        return scores;
    }

    int paper(int sentence) {
        return papers[sentence];
    }

    int[] works(int sentence) {
        return works.row(sentence);
    }

    int[] citing(int work) {
        return sentencesByWork.row(work);
    }

    String text(int sentence) {
        try {
            return index.storedFields().document(sentence).get(TEXT);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void addDocuments(Literature literature, IndexWriter index, Progress progress) throws IOException {
        try (Progress.Stage stage =
                progress.start("Indexing citing sentences", literature.corpus().paperCount())) {
            for (int paper : literature.corpus().papers().stream().toArray()) {
                for (CitingSentence sentence : CitingSentence.in(literature.fullText(paper))) {
                    List<Field> fields = new ArrayList<>();
                    fields.add(new Field(WORDING, sentence.wording(), Bm25.FIELD));
                    fields.add(new StoredField(TEXT, sentence.text()));
                    fields.add(new NumericDocValuesField(PAPER, paper));
                    for (int work : sentence.works()) {
                        fields.add(new SortedNumericDocValuesField(WORK, work));
                    }
                    index.addDocument(fields);
                }
                stage.advance(1);
            }
        }
    }
}

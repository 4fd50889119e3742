package org.ibid.engine.suggest;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.lucene.document.Field;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.IndexWriter;
import org.ibid.api.Progress;
import org.ibid.core.corpus.Corpus;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.search.Bm25;
import org.ibid.engine.search.IndexRecipe;
import org.ibid.engine.search.SearchIndexes;

/** Each work in more words than its own, borrowed along its citations. Document {@code w} is work {@code w}. */
final class ProfileIndex {
    private static final int VERSION = 1;
    private static final String REPUTATION = "reputation";
    private static final String SUBJECT = "subject";

    private final IndexReader index;

    ProfileIndex(Literature literature, SearchIndexes indexes, Progress progress) {
        IndexRecipe.Documents documents = (_, writer) -> addDocuments(literature, writer, progress);
        index = indexes.reader(new IndexRecipe("profiles", VERSION, documents), literature);
    }

    /** For each work, BM25 of a text against its title, its abstract and every sentence that cites it. */
    float[] reputationScores(String text) {
        return Bm25.scores(index, REPUTATION, text, index.maxDoc());
    }

    /** For each paper, BM25 of a text against its title, its abstract and the titles of its references. */
    float[] subjectScores(String text) {
        return Bm25.scores(index, SUBJECT, text, index.maxDoc());
    }

    private static void addDocuments(Literature literature, IndexWriter index, Progress progress) throws IOException {
        Corpus corpus = literature.corpus();
        try (Progress.Stage stage = progress.start("Indexing for drafts", corpus.workCount())) {
            List<List<String>> citing = citingSentencesByWork(literature);
            for (int work = 0; work < corpus.workCount(); work++) {
                String own = literature.work(work).title() + "\n" + literature.abstractText(work) + "\n";
                List<Field> fields = new ArrayList<>();
                fields.add(new Field(REPUTATION, own + String.join("\n", citing.get(work)), Bm25.FIELD));
                if (corpus.isPaper(work)) {
                    List<String> titles = Arrays.stream(corpus.references().row(work))
                            .mapToObj(cited -> literature.work(cited).title())
                            .toList();
                    fields.add(new Field(SUBJECT, own + own + String.join("\n", titles), Bm25.FIELD));
                }
                index.addDocument(fields);
                stage.advance(1);
            }
        }
    }

    private static List<List<String>> citingSentencesByWork(Literature literature) {
        List<List<String>> byWork = Stream.<List<String>>generate(ArrayList::new)
                .limit(literature.corpus().workCount())
                .toList();
        Arrays.stream(literature.corpus().papers().stream().toArray())
                .parallel()
                .mapToObj(paper -> CitingSentence.in(literature.fullText(paper)))
                .flatMap(List::stream)
                .forEachOrdered(sentence -> {
                    for (int work : sentence.works()) {
                        byWork.get(work).add(sentence.wording());
                    }
                });
        return byWork;
    }
}

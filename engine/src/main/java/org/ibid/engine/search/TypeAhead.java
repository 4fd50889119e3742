package org.ibid.engine.search;

import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.lucene.document.Document;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.IndexWriter;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.corpus.Ranking;
import org.ibid.engine.link.Keys;
import org.ibid.engine.literature.Literature;

/**
 * Completes half-typed words. It has an index of its own, since only the explorer needs it: document {@code w} is work
 * {@code w}, and the people follow the works. A limit of 0 lifts the limit.
 */
public final class TypeAhead {
    static final IndexRecipe RECIPE = new IndexRecipe("typeahead", 1, TypeAhead::addDocuments);

    private static final KeyField WORK_WORD = new KeyField("work");
    private static final KeyField NAME_WORD = new KeyField("name");

    private final Corpus corpus;
    private final IndexReader index;

    TypeAhead(Corpus corpus, IndexReader index) {
        this.corpus = corpus;
        this.index = index;
    }

    /** The most cited works in whose title, authors or year each typed word starts a word. */
    public Ranking works(String typed, int limit) {
        return Prominence.ofWorks(corpus, startingAll(WORK_WORD, typed), limit);
    }

    /** The most prominent people in whose name each typed word starts a word. */
    public Ranking people(String typed, int limit) {
        return Prominence.ofPeople(
                corpus, startingAll(NAME_WORD, typed).map(document -> document - corpus.workCount()), limit);
    }

    private IntStream startingAll(KeyField field, String typed) {
        List<String> words = words(typed);
        BitSet all = field.starting(index, words.getFirst());
        for (int next = 1; next < words.size() && !all.isEmpty(); next++) {
            all.and(field.starting(index, words.get(next)));
        }
        return all.stream();
    }

    private static void addDocuments(Literature literature, IndexWriter index) throws IOException {
        Corpus corpus = literature.corpus();
        var bylines = new Bylines(literature);
        for (int work = 0; work < corpus.workCount(); work++) {
            index.addDocument(document(WORK_WORD, literature.work(work).title() + " " + bylines.of(work)));
        }
        for (int person = 0; person < corpus.personCount(); person++) {
            index.addDocument(document(NAME_WORD, literature.person(person).name()));
        }
    }

    private static Document document(KeyField field, String text) {
        var document = new Document();
        words(text).forEach(word -> field.add(document, word));
        return document;
    }

    private static List<String> words(String text) {
        return List.of(Keys.words(text).split(" ", -1));
    }
}

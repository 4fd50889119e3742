package org.ibid.engine.search;

import static java.util.stream.Collectors.joining;
import static org.apache.lucene.search.DocIdSetIterator.NO_MORE_DOCS;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StringField;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.StringHelper;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.corpus.Ranking;
import org.ibid.engine.link.Keys;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.literature.Person;

/**
 * Finds works by their words and people by their names. Any number of threads may use it. Document {@code w} is work
 * {@code w}, and the people follow the works. In every ranked list, a limit of 0 lifts the limit.
 */
public final class SearchIndex {
    static final IndexRecipe RECIPE = new IndexRecipe("search", 1, SearchIndex::addDocuments);

    private static final String TITLE = "title";
    private static final String PAPER = "paper";
    private static final String BYLINE = "byline";
    private static final String WORK_WORD = "work word";
    private static final String WHOLE_TITLE = "whole title";
    private static final String NAME_WORD = "name word";
    private static final String FAMILY = "family";

    private static final int LONGEST_KEY = 400;
    private static final float ABSTRACT_WEIGHT = 0.5f;
    private static final double CITATION_WEIGHT = 0.05;

    private final Literature literature;
    private final IndexReader index;
    private final int workCount;

    SearchIndex(Literature literature, IndexReader index) {
        this.literature = literature;
        this.index = index;
        workCount = literature.corpus().workCount();
    }

    /** For each work, BM25 of the text against its title. Works that are only cited have titles too. */
    public float[] titleScores(String text) {
        return Bm25.scores(index, TITLE, text, workCount);
    }

    /** For each work, BM25 of the text against its title and abstract if it is a paper, and 0 if not. */
    public float[] paperScores(String text) {
        return Bm25.scores(index, PAPER, text, workCount);
    }

    /**
     * The works for a user's query. The score is (title + byline + abstract / 2) · (1 + ln(1 + citations) / 20), with
     * BM25 for each part. A work whose id or whole title the query is, is lifted above all others.
     */
    public Ranking search(String query, int limit) {
        float[] titles = titleScores(query);
        float[] papers = paperScores(query);
        float[] bylines = Bm25.scores(index, BYLINE, query, workCount);
        double[] scores = new double[workCount];
        Arrays.setAll(scores, work -> {
            double text = titles[work] + bylines[work] + ABSTRACT_WEIGHT * papers[work];
            return text > 0 ? text * (1 + CITATION_WEIGHT * Math.log1p(citations(work))) : 0;
        });
        double best = Arrays.stream(scores).max().orElse(0);
        for (int work : new Resolver(literature, () -> this).works(query)) {
            scores[work] += best + 1;
        }
        return Ranking.top(scores, _ -> true, limit);
    }

    /** The works whose titles are most like the text. */
    public Ranking nearestTitles(String text, int limit) {
        float[] scores = titleScores(text);
        return top(IntStream.range(0, workCount).filter(work -> scores[work] > 0), work -> scores[work], limit);
    }

    /** The most cited works in whose title, authors or year each typed word starts a word. */
    public Ranking completeWorks(String typed, int limit) {
        return top(startingAll(WORK_WORD, typed).stream(), this::citations, limit);
    }

    /** The people with the most works and citations in whose name each typed word starts a word. */
    public Ranking completePeople(String typed, int limit) {
        return top(
                startingAll(NAME_WORD, typed).stream().map(document -> document - workCount), this::prominence, limit);
    }

    IntStream worksTitled(String title) {
        return holding(WHOLE_TITLE, key(title), false).stream();
    }

    IntStream peopleOfFamily(String family) {
        return holding(FAMILY, key(family), false).stream().map(document -> document - workCount);
    }

    /** The number of a person's works, and of the citations to them. */
    int prominence(int person) {
        return Arrays.stream(literature.corpus().writings().row(person))
                .map(work -> 1 + citations(work))
                .sum();
    }

    private int citations(int work) {
        return literature.corpus().citers().length(work);
    }

    private static Ranking top(IntStream numbers, IntToDoubleFunction score, int limit) {
        int[] items = numbers.toArray();
        return Ranking.top(items, Arrays.stream(items).mapToDouble(score).toArray(), limit);
    }

    private BitSet startingAll(String field, String typed) {
        BitSet all = null;
        for (String word : Keys.words(typed).split(" ", -1)) {
            BitSet some = holding(field, word, true);
            if (all != null) {
                some.and(all);
            }
            all = some;
            if (all.isEmpty()) {
                break;
            }
        }
        return all == null ? new BitSet() : all;
    }

    /** The documents that hold a term, or any term that starts with it. */
    private BitSet holding(String field, String term, boolean asPrefix) {
        var documents = new BitSet();
        if (term.isEmpty()) {
            return documents;
        }
        var wanted = new BytesRef(term);
        try {
            for (LeafReaderContext segment : index.leaves()) {
                TermsEnum terms = Terms.getTerms(segment.reader(), field).iterator();
                BytesRef found = terms.seekCeil(wanted) == TermsEnum.SeekStatus.END ? null : terms.term();
                PostingsEnum postings = null;
                while (found != null && (asPrefix ? StringHelper.startsWith(found, wanted) : found.equals(wanted))) {
                    postings = terms.postings(postings, PostingsEnum.NONE);
                    while (postings.nextDoc() != NO_MORE_DOCS) {
                        documents.set(segment.docBase + postings.docID());
                    }
                    found = terms.next();
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return documents;
    }

    private static void addDocuments(Literature literature, IndexWriter index) throws IOException {
        Corpus corpus = literature.corpus();
        List<Person> people = IntStream.range(0, corpus.personCount())
                .mapToObj(literature::person)
                .toList();
        for (int work = 0; work < corpus.workCount(); work++) {
            index.addDocument(literature.isKnown(work) ? workDocument(literature, work, people) : new Document());
        }
        for (int person = 0; person < people.size(); person++) {
            var document = new Document();
            if (corpus.writings().length(person) > 0) {
                addKey(document, FAMILY, key(people.get(person).family()));
                addWords(document, NAME_WORD, people.get(person).name());
            }
            index.addDocument(document);
        }
    }

    private static Document workDocument(Literature literature, int work, List<Person> people) {
        Corpus corpus = literature.corpus();
        String title = literature.work(work).title();
        String byline = Arrays.stream(corpus.authors().row(work))
                .mapToObj(author -> people.get(author).family())
                .collect(joining(" ", "", corpus.year(work) == Corpus.UNKNOWN_YEAR ? "" : " " + corpus.year(work)));
        var document = new Document();
        document.add(new Field(TITLE, title, Bm25.FIELD));
        document.add(new Field(BYLINE, byline, Bm25.FIELD));
        if (corpus.isPaper(work)) {
            document.add(new Field(PAPER, title + "\n" + literature.abstractText(work), Bm25.FIELD));
        }
        addKey(document, WHOLE_TITLE, key(title));
        addWords(document, WORK_WORD, title + " " + byline);
        return document;
    }

    private static void addWords(Document document, String field, String text) {
        for (String word : Keys.words(text).split(" ", -1)) {
            addKey(document, field, word);
        }
    }

    private static void addKey(Document document, String field, String key) {
        if (!key.isEmpty() && key.length() <= LONGEST_KEY) {
            document.add(new StringField(field, key, Field.Store.NO));
        }
    }

    private static String key(String text) {
        String key = Keys.compact(text);
        return key.substring(0, Math.min(key.length(), LONGEST_KEY));
    }
}

package org.ibid.engine.search;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.IndexWriter;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.corpus.Ranking;
import org.ibid.engine.link.Keys;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.literature.Work;

/**
 * Finds works by their words and people by their names. Any number of threads may use it. Document {@code w} is work
 * {@code w}, and the people follow the works. In every ranked list, a limit of 0 lifts the limit.
 */
public final class SearchIndex {
    static final IndexRecipe RECIPE = new IndexRecipe("search", 2, SearchIndex::addDocuments);

    private static final String TITLE = "title";
    private static final String PAPER = "paper";
    private static final String BYLINE = "byline";
    private static final KeyField WHOLE_TITLE = new KeyField("whole title");
    private static final KeyField FAMILY = new KeyField("family");
    private static final KeyField QUALIFIED_ID = new KeyField("qualified id");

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
     * BM25 for each part. A word in both title and byline counts once, since a misread reference often has an author for
     * its title. A work whose id or whole title the query is, is lifted above all others.
     */
    public Ranking search(String query, int limit) {
        float[] headings = Bm25.bestFieldScores(index, List.of(TITLE, BYLINE), query, workCount);
        float[] papers = paperScores(query);
        double[] scores = new double[workCount];
        Arrays.setAll(scores, work -> {
            double text = headings[work] + ABSTRACT_WEIGHT * papers[work];
            return text > 0
                    ? text
                            * (1
                                    + CITATION_WEIGHT
                                            * Math.log1p(
                                                    literature.corpus().citers().length(work)))
                    : 0;
        });
        double best = Arrays.stream(scores).max().orElse(0);
        for (int work : new Resolver(literature, () -> this).works(query)) {
            scores[work] += best + 1;
        }
        return Ranking.top(scores, _ -> true, limit);
    }

    /** The works whose titles are most like the text. */
    public Ranking nearestTitles(String text, int limit) {
        float[] titles = titleScores(text);
        double[] scores = new double[workCount];
        Arrays.setAll(scores, work -> titles[work]);
        return Ranking.top(scores, _ -> true, limit);
    }

    IntStream worksTitled(String title) {
        return WHOLE_TITLE.holding(index, Keys.compact(title)).stream();
    }

    /** The works named ID@TABLE for this id. */
    IntStream worksSharingId(String id) {
        return QUALIFIED_ID.starting(index, id + "@").stream();
    }

    IntStream peopleOfFamily(String family) {
        return familyKeys(family)
                .flatMapToInt(key -> FAMILY.holding(index, key).stream())
                .distinct()
                .map(document -> document - workCount);
    }

    private static void addDocuments(Literature literature, IndexWriter index) throws IOException {
        Corpus corpus = literature.corpus();
        var bylines = new Bylines(literature);
        for (int work = 0; work < corpus.workCount(); work++) {
            Work details = literature.work(work);
            String title = details.title();
            var document = new Document();
            addText(document, TITLE, title);
            addText(document, BYLINE, bylines.of(work));
            if (corpus.isPaper(work)) {
                addText(document, PAPER, title + "\n" + literature.abstractText(work));
            }
            WHOLE_TITLE.add(document, Keys.compact(title));
            if (details.id().contains("@")) {
                QUALIFIED_ID.add(document, details.id());
            }
            index.addDocument(document);
        }
        for (int person = 0; person < corpus.personCount(); person++) {
            var document = new Document();
            if (corpus.writings().length(person) > 0) {
                familyKeys(bylines.family(person)).forEach(key -> FAMILY.add(document, key));
            }
            index.addDocument(document);
        }
    }

    private static Stream<String> familyKeys(String family) {
        return NameFinder.spellings(family).map(Keys::compact);
    }

    private static void addText(Document document, String field, String text) {
        if (!text.isBlank()) {
            document.add(new Field(field, text, Bm25.FIELD));
        }
    }
}

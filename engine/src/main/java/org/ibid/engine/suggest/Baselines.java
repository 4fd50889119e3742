package org.ibid.engine.suggest;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.corpus.Ranking;
import org.ibid.core.graph.SparseVector;
import org.ibid.engine.rank.Example;
import org.ibid.engine.rank.Example.Baseline;
import org.ibid.engine.search.SearchIndex;
import org.ibid.engine.search.SearchIndexes;

/** The simple rankings that the blend has to beat, for one query. In a vote, each voter counts as much as its BM25. */
record Baselines(Library library, SearchIndexes indexes, Query query) {
    private static final int VOTERS = 50;
    private static final double DAMPING = 0.85;
    private static final double TOLERANCE = 1e-4;

    List<Baseline> forWorks() {
        return List.of(
                ofWorks("most cited", () -> lengths(library.corpus().citers().offsets())),
                ofWorks("BM25", this::ownText),
                ofWorks("BM25 votes", () -> dense(library.graph().citedBy(nearestPapers()))));
    }

    List<Baseline> forReferences() {
        SparseVector seeds = SparseVector.ones(query.cited());
        return List.of(
                ofWorks("co-citation", () -> dense(library.graph().cocitation().counts(seeds))),
                ofWorks(
                        "PageRank",
                        () -> library.graph()
                                .pageRank()
                                .scores(seeds, DAMPING, TOLERANCE)
                                .scores()));
    }

    List<Baseline> forAuthors(Supplier<Ranking> mostCited) {
        Corpus corpus = library.corpus();
        return List.of(
                new Baseline("most cited", mostCited),
                ofPeople("BM25 votes", () -> Scores.votes(nearestPapers(), paper -> authorsCitedBy(corpus, paper))));
    }

    List<Baseline> forReviewers() {
        return List.of(ofPeople("summed BM25", () -> library.toAuthors(nearestPapers())));
    }

    List<Baseline> forSentence(SentenceIndex index) {
        Supplier<double[]> likeness = () -> index.scores(query.summary(), query.itself());
        return List.of(
                ofWorks("BM25, best sentence", () -> bestSentences(index, likeness.get())),
                ofWorks(
                        "BM25, sentences vote",
                        () -> dense(
                                Scores.votes(Scores.weights(Scores.best(likeness.get(), VOTERS), 1), index::works))));
    }

    /** The distinct authors of a paper's references. */
    static int[] authorsCitedBy(Corpus corpus, int paper) {
        return Arrays.stream(corpus.references().row(paper))
                .flatMap(work -> Arrays.stream(corpus.authors().row(work)))
                .distinct()
                .toArray();
    }

    private SearchIndex search() {
        return indexes.of(library.literature());
    }

    private SparseVector nearestPapers() {
        return Scores.weights(Scores.best(Scores.widen(search().paperScores(query.summary())), VOTERS), 1);
    }

    private double[] ownText() {
        double[] scores = Scores.widen(search().titleScores(query.summary()));
        float[] papers = search().paperScores(query.summary());
        Arrays.setAll(scores, work -> scores[work] + papers[work]);
        return scores;
    }

    private double[] bestSentences(SentenceIndex index, double[] likeness) {
        double[] best = new double[library.corpus().workCount()];
        Arrays.setAll(
                best,
                work -> Arrays.stream(index.citing(work))
                        .mapToDouble(sentence -> likeness[sentence])
                        .max()
                        .orElse(0));
        return best;
    }

    private Baseline ofWorks(String name, Supplier<double[]> scores) {
        IntPredicate isMissing = query.missing();
        return new Baseline(name, () -> Ranking.top(scores.get(), isMissing, Example.RANKS_SCORED));
    }

    private static Baseline ofPeople(String name, Supplier<SparseVector> scores) {
        return new Baseline(name, () -> Scores.best(scores.get(), Example.RANKS_SCORED));
    }

    private double[] dense(SparseVector works) {
        return works.toDense(library.corpus().workCount());
    }

    private static double[] lengths(int[] offsets) {
        double[] lengths = new double[offsets.length - 1];
        Arrays.setAll(lengths, row -> offsets[row + 1] - offsets[row]);
        return lengths;
    }
}

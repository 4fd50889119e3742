package org.ibid.engine.suggest;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.ibid.core.corpus.Ranking;
import org.ibid.core.graph.SparseVector;
import org.ibid.engine.rank.Weights;
import org.ibid.engine.text.WordAnalyzer;

/** What a query's words say about each work: whether they describe it, and whether papers in like words cite it. */
final class TextMatch {
    private static final int NEAREST_PAPERS = 100;
    private static final int NEAREST_TITLES = 30;
    private static final double SHARPNESS = 5;
    private static final double VOTE_FLOOR = 0.005;

    private final Library library;
    private final Query query;
    private final double[] subjects;
    private final double[] abstracts;
    private final double[] reputations;
    private final double[] titles;
    private final Ranking nearest;
    private final SparseVector neighbours;
    private final SparseVector votes;
    private final SparseVector votes2;
    private final SparseVector titleCiters;
    private final SparseVector titleVotes;
    private final Set<String> words = new HashSet<>();
    private final Set<String> pairs = new HashSet<>();

    TextMatch(Library library, Query query) {
        this.library = library;
        this.query = query;
        subjects = query.match(library.profiles()::subjectScores);
        reputations = query.match(library.profiles()::reputationScores);
        titles = query.match(library.search()::titleScores);
        abstracts = query.match(library.search()::paperScores);
        nearest = Scores.best(subjects, NEAREST_PAPERS);
        neighbours = fresh(Scores.weights(nearest, SHARPNESS));
        votes = library.graph().citedBy(neighbours);
        votes2 = library.graph().citedBy(fresh(Scores.weights(Scores.best(abstracts, NEAREST_PAPERS), 3)));
        titleCiters = library.graph()
                .citing(Scores.weights(Scores.best(titles, NEAREST_TITLES), 4)
                        .map((w, x) -> x / Math.max(1, library.citations(w))));
        titleVotes = library.graph().citedBy(fresh(titleCiters));
        List<String> all = WordAnalyzer.STEMMING.words(query.summary());
        words.addAll(all);
        for (int i = 1; i < all.size(); i++) pairs.add(all.get(i - 1) + " " + all.get(i));
    }

    /** The papers on the query's subject, nearest first. */
    Ranking nearest() {
        return nearest;
    }

    /** The nearest papers, weighted by nearness and freshness. */
    SparseVector neighbours() {
        return neighbours;
    }

    double subject(int paper) {
        return subjects[paper];
    }

    double reputation(int work) {
        return reputations[work];
    }

    /** The features of works, for a shortlist of this match's best and some more. */
    Features features(Ranking... more) {
        IntStream best = Scores.union(
                Scores.best(votes, 300), Scores.best(reputations, 150), Scores.best(titles, 50), nearest.first(50));
        Timeline timeline = library.timeline();
        SparseVector people = Scores.votes(votes, library.corpus().authors()::row);
        return new Features(IntStream.concat(best, Scores.union(more)).sorted().distinct(), this::withEvidence)
                .add("votes.subject", work -> Scores.log(votes.get(work), VOTE_FLOOR))
                .add("votes.abstract", work -> Scores.log(votes2.get(work), 0.01))
                .add("votes.title", work -> Scores.log(titleVotes.get(work), VOTE_FLOOR))
                .add("votes.citer", work -> Scores.log(titleCiters.get(work), VOTE_FLOOR))
                .add(
                        "votes.authors",
                        work -> Scores.log(
                                Arrays.stream(library.corpus().authors().row(work))
                                        .mapToDouble(p -> Math.max(0, people.get(p) - votes.get(work)))
                                        .average()
                                        .orElse(0),
                                0.02))
                .add("text.subject", work -> Math.pow(subjects[work], 3))
                .add("text.abstract", work -> Math.pow(abstracts[work], 3))
                .add("text.paper", work -> library.corpus().isPaper(work) ? 1 : 0)
                .add("text.title", work -> titles[work])
                .add("text.cover", this::cover)
                .add("text.pairs", this::pairs)
                .add("text.reputation", work -> reputations[work])
                .add("text.reputation3", work -> Math.pow(reputations[work], 3))
                .add("time.citations", work -> Math.log1p(library.citations(work)))
                .add("time.recent", work -> Scores.log(timeline.recentCitations(work), 0.5))
                .add("time.uncited", work -> library.citations(work) == 0 ? 1 : 0)
                .add("time.new", work -> timeline.age(work) == 0 ? 1 : 0)
                .add("time.age", work -> Scores.log(timeline.age(work), 0.1));
    }

    /** The shortlist by words alone, with the works that the draft cites. */
    Ranking rank(Weights weights) {
        return weights.rank(features().candidates(work -> !query.isItself(work)), 0);
    }

    private double cover(int work) {
        List<String> t =
                WordAnalyzer.STEMMING.words(library.literature().work(work).title());
        return t.stream().filter(words::contains).count() / (t.size() + 1.0);
    }

    private double pairs(int work) {
        List<String> t =
                WordAnalyzer.STEMMING.words(library.literature().work(work).title());
        return IntStream.range(1, t.size())
                        .filter(i -> pairs.contains(t.get(i - 1) + " " + t.get(i)))
                        .count()
                / (t.size() + 1.0);
    }

    private IntStream withEvidence() {
        return IntStream.range(0, reputations.length)
                .filter(work -> reputations[work] + subjects[work] + votes.get(work) > 0);
    }

    private SparseVector fresh(SparseVector papers) {
        return papers.map((paper, weight) -> weight * library.timeline().freshness(paper));
    }
}

package org.ibid.engine.suggest;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.corpus.Ranking;
import org.ibid.core.graph.SparseVector;
import org.ibid.engine.rank.Weights;
import org.ibid.engine.suggest.ProfileIndex.Profile;

/** What a query's words say about each work: whether they describe it, and whether papers in like words cite it. */
final class TextMatch {
    /** A vote below this counts for little. The votes for one work add up to 1 at most. */
    static final double VOTE_FLOOR = 0.005;

    private static final int NEAREST_PAPERS = 100;
    private static final double SHARPNESS = 4.5;
    private static final double PAIR_SHARE = 0.3;
    private static final int SHORTLISTED_BY_VOTES = 300;
    private static final int SHORTLISTED_BY_TEXT = 150;
    private static final int FOREMOST = 50;

    private final Library library;
    private final Query query;
    private final Wording wording;
    private final double[] subjects;
    private final double[] reputations;
    private final Ranking nearest;
    private final SparseVector neighbours;
    private final SparseVector votes;

    TextMatch(Library library, Query query) {
        this.library = library;
        this.query = query;
        wording = new Wording(library.profiles(), query);
        subjects = wording.match(Profile.SUBJECT);
        double[] pairs = wording.match(Profile.SUBJECT_PAIRS);
        Arrays.setAll(subjects, paper -> (1 - PAIR_SHARE) * subjects[paper] + PAIR_SHARE * pairs[paper]);
        reputations = wording.match(Profile.REPUTATION);
        nearest = Scores.best(subjects, NEAREST_PAPERS);
        neighbours = library.timeline().favouringNew(Scores.weights(nearest, SHARPNESS));
        votes = library.graph().citedBy(neighbours);
    }

    /** The papers on the query's subject, nearest first. */
    Ranking nearest() {
        return nearest;
    }

    /** The nearest papers, weighted by nearness and freshness. */
    SparseVector neighbours() {
        return neighbours;
    }

    /** How near a paper's subject is, from 0 to 1. */
    double subject(int paper) {
        return subjects[paper];
    }

    /** How well the words by and about a work match, from 0 to 1. */
    double reputation(int work) {
        return reputations[work];
    }

    /** The shortlist ranked by words alone, with the works that the draft cites. */
    Ranking rank(Weights weights) {
        return weights.rank(features().candidates(work -> !query.isItself(work)), 0);
    }

    Features features() {
        Timeline timeline = library.timeline();
        double[] titles = wording.match(Profile.TITLE);
        double[] titlePairs = wording.match(Profile.TITLE_PAIRS);
        SparseVector followers = followers();
        SparseVector votesByAuthor = library.toAuthors(votes);
        return new Features()
                .shortlist(votes, SHORTLISTED_BY_VOTES)
                .shortlist(Scores.best(reputations, SHORTLISTED_BY_TEXT))
                .shortlist(Scores.best(titles, FOREMOST))
                .shortlist(nearest.first(FOREMOST))
                .longlist(this::withEvidence)
                .add("votes.work", work -> Scores.log(votes.get(work), VOTE_FLOOR))
                .add("votes.authors", work -> Scores.log(otherVotes(work, votesByAuthor), 4 * VOTE_FLOOR))
                .add("text.subject", work -> Math.pow(subjects[work], 3))
                .add("text.title", work -> titles[work])
                .add("text.titlePairs", work -> titlePairs[work])
                .add("text.reputation", work -> Math.pow(reputations[work], 2))
                .add("text.uncited", work -> library.citations(work) == 0 ? reputations[work] : 0)
                .add("kernel.follows", followers::get)
                .add("time.citations", work -> Math.log1p(library.citations(work)))
                .add("time.recent", work -> Math.log1p(2 * timeline.recentCitations(work)))
                .add("time.new", work -> timeline.age(work) == 0 ? 1 : 0);
    }

    /** From 0 to 1, how much each paper cites the foremost works. It finds papers too new to have votes. */
    private SparseVector followers() {
        SparseVector foremost = library.favouringRare(votes.map((work, vote) -> vote * reputations[work]))
                .largest(FOREMOST);
        SparseVector citers = library.graph().citing(library.favouringRare(foremost));
        double most = Arrays.stream(citers.values()).max().orElse(1);
        return citers.map((_, weight) -> weight / most);
    }

    /** The mean, over a work's authors, of the votes for their other works. */
    private double otherVotes(int work, SparseVector votesByAuthor) {
        return Math.max(0, library.meanOverAuthors(work, votesByAuthor) - votes.get(work));
    }

    /** The works that share a word with the query, or that are cited by a paper that does. */
    private IntStream withEvidence() {
        Corpus corpus = library.corpus();
        return IntStream.range(0, corpus.workCount())
                .filter(work -> reputations[work] + subjects[work] > 0
                        || Arrays.stream(corpus.citers().row(work)).anyMatch(paper -> subjects[paper] > 0));
    }
}

package org.ibid.engine.suggest;

import static org.ibid.engine.suggest.TextMatch.VOTE_FLOOR;

import org.ibid.core.corpus.Corpus;
import org.ibid.core.graph.CitationGraph;
import org.ibid.core.graph.SparseVector;

/** What a whole draft says about each work: by its words, by its authors' past, and by what it cites already. */
final class WorkMatch {
    private static final int SHORTLISTED = 200;
    private static final int COUPLED_PAPERS = 100;
    private static final double DAMPING = 0.7;
    private static final double WALK_PRECISION = 1e-5;

    private final Library library;
    private final Corpus corpus;
    private final Query query;
    private final TextMatch text;

    WorkMatch(Library library, Query query) {
        this.library = library;
        this.corpus = library.corpus();
        this.query = query;
        text = new TextMatch(library, query);
    }

    TextMatch text() {
        return text;
    }

    Features features() {
        Features features = text.features();
        if (query.authors().length > 0) {
            addAuthors(features);
        }
        if (query.cited().length > 0) {
            addReferences(features);
        }
        return features;
    }

    /** The authors' own works, and what they cited in their papers, above all in those on this subject. */
    private void addAuthors(Features features) {
        SparseVector own = withoutItself(Scores.votes(SparseVector.ones(query.authors()), corpus.writings()::row));
        SparseVector papers =
                own.map((paper, authors) -> Math.sqrt(authors) * (0.01 + Math.pow(text.subject(paper), 3)));
        SparseVector habits = library.graph().citedBy(library.timeline().favouringNew(papers));
        features.shortlist(own, SHORTLISTED)
                .shortlist(habits, SHORTLISTED)
                .add("authors.wrote", work -> Math.log1p(own.get(work)))
                .add("authors.cited", work -> Scores.log(habits.get(work), 0.02));
    }

    private void addReferences(Features features) {
        CitationGraph graph = library.graph();
        SparseVector seeds = SparseVector.ones(query.cited());
        SparseVector walk = graph.pageRank().near(seeds, DAMPING, WALK_PRECISION);
        SparseVector cocited = graph.cocitation().counts(seeds.map((seed, _) -> 1.0 / (library.citations(seed) + 2)));
        SparseVector coupled = withoutItself(graph.citing(library.favouringRare(seeds)))
                .map((paper, shared) -> shared / Math.sqrt(corpus.references().length(paper) + 10));
        SparseVector votes =
                graph.citedBy(library.timeline().favouringNew(Scores.weights(Scores.best(coupled, COUPLED_PAPERS), 2)));
        SparseVector citedPeople = library.toAuthors(seeds);
        features.shortlist(walk, SHORTLISTED)
                .shortlist(votes, SHORTLISTED)
                .add("kernel.pagerank", work -> Scores.log(walk.get(work), 0.002))
                .add("kernel.cocitation", work -> Scores.log(cocited.get(work) / (library.citations(work) + 2), 0.03))
                .add("kernel.coupling", work -> Scores.log(coupled.get(work), 0.05))
                .add("kernel.coupledVotes", work -> Scores.log(votes.get(work), VOTE_FLOOR))
                .add("authors.referenced", work -> Math.log1p(library.meanOverAuthors(work, citedPeople)));
    }

    private SparseVector withoutItself(SparseVector works) {
        return works.map((work, weight) -> query.isItself(work) ? 0 : weight);
    }
}

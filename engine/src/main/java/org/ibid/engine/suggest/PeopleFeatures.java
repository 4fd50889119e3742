package org.ibid.engine.suggest;

import java.util.Arrays;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.corpus.Ranking;
import org.ibid.core.graph.SparseVector;

final class PeopleFeatures {
    private PeopleFeatures() {}

    static Features authors(Library library, Ranking works) {
        Corpus corpus = library.corpus();
        SparseVector shares = Scores.votes(Scores.weights(works, 1), corpus.authors()::row);
        SparseVector split = Scores.votes(
                Scores.weights(works, 1)
                        .map((w, x) -> x / Math.max(1, corpus.authors().length(w))),
                corpus.authors()::row);
        SparseVector sq = Scores.votes(Scores.weights(works, 2), corpus.authors()::row);
        return new Features(Scores.union(Scores.best(shares, 300)), () -> Arrays.stream(shares.works()))
                .add("works.share", p -> Scores.log(shares.get(p), 0.001))
                .add("works.split", p -> Scores.log(split.get(p), 0.001))
                .add("works.sq", p -> Scores.log(sq.get(p), 0.001))
                .add("time.works", p -> Math.log1p(corpus.writings().length(p)))
                .add(
                        "time.recent",
                        p -> Math.log1p(Arrays.stream(corpus.writings().row(p))
                                .mapToDouble(library.timeline()::freshness)
                                .sum()));
    }

    static Features reviewers(Library library, TextMatch text, Ranking works) {
        Corpus corpus = library.corpus();
        Timeline timeline = library.timeline();
        SparseVector papers = Scores.votes(text.neighbours(), corpus.authors()::row);
        SparseVector split = Scores.votes(
                text.neighbours().map((w, x) -> x / Math.max(1, corpus.authors().length(w))), corpus.authors()::row);
        SparseVector cited = Scores.votes(
                Scores.weights(works, 1)
                        .map((w, x) -> x * Math.pow(timeline.freshness(w), 2) / Math.sqrt(1 + library.citations(w))),
                corpus.authors()::row);
        SparseVector raw = Scores.votes(Scores.weights(works, 1), corpus.authors()::row);
        return new Features(
                        Scores.union(Scores.best(papers, 300), Scores.best(cited, 300)),
                        () -> Arrays.stream(cited.works()))
                .add("papers.sum", p -> Scores.log(papers.get(p), 0.005))
                .add("papers.split", p -> Scores.log(split.get(p), 0.002))
                .add(
                        "papers.max",
                        p -> Arrays.stream(corpus.writings().row(p))
                                .mapToDouble(text::subject)
                                .max()
                                .orElse(0))
                .add("works.sum", p -> Scores.log(cited.get(p), 0.0005))
                .add("works.raw", p -> Scores.log(raw.get(p), 0.001))
                .add(
                        "time.papers",
                        p -> Scores.log(
                                Arrays.stream(corpus.writings().row(p))
                                        .filter(corpus::isPaper)
                                        .mapToDouble(timeline::freshness)
                                        .sum(),
                                0.5))
                .add("time.works", p -> Math.log1p(corpus.writings().length(p)))
                .add(
                        "time.recent",
                        p -> Math.log1p(Arrays.stream(corpus.writings().row(p))
                                .mapToDouble(w -> Math.pow(timeline.freshness(w), 4))
                                .sum()))
                .add(
                        "time.last",
                        p -> Arrays.stream(corpus.writings().row(p))
                                .mapToDouble(timeline::freshness)
                                .max()
                                .orElse(0));
    }
}

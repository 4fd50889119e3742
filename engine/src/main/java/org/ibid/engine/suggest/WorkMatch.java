package org.ibid.engine.suggest;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.graph.CitationGraph;
import org.ibid.core.graph.SparseVector;

/** What a whole draft says about each work: by its words, by what it cites, and by what its authors cited before. */
final class WorkMatch {
    private final TextMatch text;
    private final IntSet cited;
    private final IntSet itself;
    private final Features features;

    WorkMatch(Library library, Query query) {
        text = new TextMatch(library, query);
        cited = new IntOpenHashSet(query.cited());
        itself = new IntOpenHashSet(query.itself());
        Corpus corpus = library.corpus();
        CitationGraph graph = library.graph();

        SparseVector own = Scores.votes(SparseVector.ones(query.authors()), corpus.writings()::row)
                .map((w, x) -> itself.contains(w) ? 0 : x);
        SparseVector habits = graph.citedBy(own.map(
                (p, x) -> Math.sqrt(x) * library.timeline().freshness(p) * (0.01 + Math.pow(text.subject(p), 3))));
        SparseVector habitsFlat = graph.citedBy(own.map((p, x) -> 1));

        SparseVector seeds = SparseVector.ones(query.cited());
        SparseVector rare = seeds.map((w, x) -> 1 / Math.sqrt(1 + library.citations(w)));
        SparseVector shared = graph.citing(rare)
                .map((p, x) -> itself.contains(p)
                        ? 0
                        : x / Math.sqrt(corpus.references().length(p) + 10));
        SparseVector coupled = graph.citedBy(Scores.weights(Scores.best(shared, 100), 2)
                .map((p, x) -> x * library.timeline().freshness(p)));
        SparseVector both = graph.citedBy(Scores.weights(
                        Scores.best(shared.map((p, x) -> x * (0.05 + Math.pow(text.subject(p), 2))), 100), 1.5)
                .map((p, x) -> x * library.timeline().freshness(p)));
        SparseVector walk = seeds.size() == 0 ? seeds : graph.pageRank().near(seeds, 0.7, 1e-5);
        SparseVector refs = graph.citedBy(seeds);
        SparseVector cocited = graph.cocitation().counts(seeds.map((w, x) -> 1.0 / (2 + library.citations(w))));
        SparseVector citedPeople = Scores.votes(seeds, corpus.authors()::row);
        features = text.features(
                Scores.best(own, 100),
                Scores.best(habits, 150),
                Scores.best(walk, 200),
                Scores.best(both, 200),
                Scores.best(shared, 30));
        if (query.authors().length > 0) {
            features.add("authors.own", w -> own.get(w) > 0 ? 1 : 0)
                    .add("authors.ownN", w -> Math.log1p(own.get(w)))
                    .add("authors.habits", w -> Scores.log(habits.get(w), 0.02))
                    .add("authors.flat", w -> Math.log1p(habitsFlat.get(w)));
        }
        if (seeds.size() > 0) {
            features.add("kernel.coupled", w -> Scores.log(coupled.get(w), 0.005))
                    .add("kernel.both", w -> Scores.log(both.get(w), 0.005))
                    .add("kernel.pagerank", w -> Scores.log(walk.get(w), 0.002))
                    .add("kernel.shared", w -> Scores.log(shared.get(w), 0.05))
                    .add("kernel.refs", w -> Math.log1p(refs.get(w)))
                    .add("kernel.cocitation", w -> Scores.log(cocited.get(w), 0.1))
                    .add("kernel.cocitationN", w -> Scores.log(cocited.get(w) / (library.citations(w) + 2), 0.03))
                    .add(
                            "kernel.people",
                            w -> Math.log1p(Arrays.stream(corpus.authors().row(w))
                                    .mapToDouble(citedPeople::get)
                                    .average()
                                    .orElse(0)));
        }
    }

    TextMatch text() {
        return text;
    }

    Features features() {
        return features;
    }

    /** Whether the work is neither the draft nor cited by it. */
    boolean isMissing(int work) {
        return !cited.contains(work) && !itself.contains(work);
    }
}

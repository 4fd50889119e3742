package org.ibid.engine.suggest;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.corpus.Ranking;
import org.ibid.core.graph.SparseVector;
import org.ibid.engine.rank.Weights;

/** What a draft's words say about each person, going by what the person wrote. */
final class ReviewerMatch {
    private static final int SHORTLISTED = 300;
    private static final int CITABLE = 100;

    private final Library library;
    private final Corpus corpus;
    private final TextMatch text;
    private final Ranking works;

    ReviewerMatch(Library library, TextMatch text, Weights workWeights) {
        this.library = library;
        this.corpus = library.corpus();
        this.text = text;
        works = text.rank(workWeights);
    }

    Features features() {
        Timeline timeline = library.timeline();
        SparseVector papers = library.toAuthors(text.neighbours());
        SparseVector divided = library.toAuthors(library.dividedByAuthors(text.neighbours()));
        // Everyone cites the classics, so it is a person's new and little cited works that show what they work on.
        SparseVector citable = library.toAuthors(library.favouringRare(
                Scores.weights(works, 1).map((work, share) -> share * Math.pow(timeline.freshness(work), 2))));
        return new Features()
                .shortlist(papers, SHORTLISTED)
                .shortlist(citable, SHORTLISTED)
                .longlist(() ->
                        IntStream.range(0, corpus.personCount()).filter(person -> best(person, this::match) > 0))
                .add("papers.whole", person -> Scores.log(papers.get(person), 0.005))
                .add("papers.divided", person -> Scores.log(divided.get(person), 0.002))
                .add("works.citable", person -> Scores.log(citable.get(person), 0.0005))
                .add("works.best", person -> best(person, this::match))
                .add("time.active", person -> best(person, timeline::freshness));
    }

    /** The person's works that match the draft best. */
    int[] nearestWorks(int person, int limit) {
        int[] own = corpus.writings().row(person);
        return Ranking.top(own, Arrays.stream(own).mapToDouble(this::match).toArray(), limit)
                .items();
    }

    String reason(int person) {
        List<String> facts = new ArrayList<>();
        addShare(facts, person, text.nearest(), "papers nearest in subject");
        addShare(facts, person, works.first(CITABLE), "works most likely to be cited");
        return "wrote " + (facts.isEmpty() ? "a work that is loosely tied to the draft" : Phrases.list(facts));
    }

    private void addShare(List<String> facts, int person, Ranking among, String what) {
        IntSet listed = new IntOpenHashSet(among.items());
        long own = Arrays.stream(corpus.writings().row(person))
                .filter(listed::contains)
                .count();
        if (own > 0) {
            facts.add(own + " of the " + among.size() + " " + what);
        }
    }

    private double match(int work) {
        return text.subject(work) + text.reputation(work);
    }

    private double best(int person, IntToDoubleFunction valueOfWork) {
        return Arrays.stream(corpus.writings().row(person))
                .mapToDouble(valueOfWork)
                .max()
                .orElse(0);
    }
}

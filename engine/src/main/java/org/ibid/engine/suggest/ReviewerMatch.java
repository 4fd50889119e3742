package org.ibid.engine.suggest;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.corpus.Ranking;
import org.ibid.engine.rank.Weights;

/** What a draft's words say about each person, going by what the person wrote. */
final class ReviewerMatch {
    private final Library library;
    private final Corpus corpus;
    private final TextMatch text;
    private final Ranking works;
    private final IntSet nearest;

    ReviewerMatch(Library library, TextMatch text, Weights workWeights) {
        this.library = library;
        this.corpus = library.corpus();
        this.text = text;
        works = text.rank(workWeights);
        nearest = new IntOpenHashSet(text.nearest().items());
    }

    Features features() {
        return PeopleFeatures.reviewers(library, text, works);
    }

    /** The person's works that match the draft best. */
    int[] nearestWorks(int person, int limit) {
        int[] own = corpus.writings().row(person);
        double[] matches = Arrays.stream(own)
                .mapToDouble(work -> text.subject(work) + text.reputation(work))
                .toArray();
        return Ranking.top(own, matches, limit).items();
    }

    String reason(int person) {
        return "wrote "
                + Arrays.stream(corpus.writings().row(person))
                        .filter(nearest::contains)
                        .count();
    }
}

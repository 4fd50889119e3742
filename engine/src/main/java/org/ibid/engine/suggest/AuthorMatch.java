package org.ibid.engine.suggest;

import java.util.Arrays;
import org.ibid.core.corpus.Ranking;
import org.ibid.core.graph.SparseVector;

/** What a ranking of works to cite says about the people to cite. */
final class AuthorMatch {
    private final Library library;
    private final Ranking works;

    AuthorMatch(Library library, Ranking works) {
        this.library = library;
        this.works = works;
    }

    Features features() {
        return PeopleFeatures.authors(library, works);
    }

    long count(java.util.function.IntPredicate allowed) {
        return 1000;
    }
    /** Names the person's best ranked works. */
    String reason(int person) {
        SparseVector shares = Scores.weights(works, 1);
        int[] own = Arrays.stream(library.corpus().writings().row(person))
                .filter(work -> shares.get(work) > 0)
                .toArray();
        return "wrote " + own.length;
    }
}

package org.ibid.engine.suggest;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Arrays;
import java.util.function.IntPredicate;
import org.ibid.core.corpus.Ranking;
import org.ibid.core.graph.SparseVector;

/** What a ranking of works to cite says about the people to cite. */
final class AuthorMatch {
    private static final int SHORTLISTED = 300;
    private static final double SHARE_FLOOR = 0.001;

    private final Library library;
    private final Ranking works;
    private final Int2IntMap rankByWork = new Int2IntOpenHashMap();
    private final SparseVector whole;
    private final SparseVector divided;

    AuthorMatch(Library library, Ranking works) {
        this.library = library;
        this.works = works;
        for (int rank = 0; rank < works.size(); rank++) {
            rankByWork.put(works.items()[rank], rank);
        }
        SparseVector shares = Scores.weights(works, 1);
        whole = library.toAuthors(shares);
        divided = library.toAuthors(library.dividedByAuthors(shares));
    }

    Features features() {
        return new Features()
                .shortlist(whole, SHORTLISTED)
                .add("works.whole", person -> Scores.log(whole.get(person), SHARE_FLOOR))
                .add("works.divided", person -> Scores.log(divided.get(person), SHARE_FLOOR));
    }

    /** How many allowed people wrote one of the works. */
    long count(IntPredicate allowed) {
        return Arrays.stream(whole.works()).filter(allowed).count();
    }

    /** Names the person's best works, with their places in the ranking. */
    String reason(int person) {
        return "wrote "
                + Phrases.list(Arrays.stream(library.corpus().writings().row(person))
                        .filter(rankByWork::containsKey)
                        .map(rankByWork::get)
                        .sorted()
                        .mapToObj(rank -> library.name(works.items()[rank]) + " (#" + (rank + 1) + ")")
                        .toList());
    }
}

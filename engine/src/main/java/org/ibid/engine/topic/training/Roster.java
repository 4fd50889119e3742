package org.ibid.engine.topic.training;

import org.ibid.core.corpus.Corpus;
import org.ibid.core.corpus.IntLists;

/**
 * Numbers the people and works that stand for works in the sampler, as owners or as cited targets. The numbers are
 * dense, so that the sampler's tables have no row for someone who plays no part.
 */
public final class Roster {
    private final Corpus corpus;
    private final boolean byAuthors;

    /** For each person and then each work, its number plus one, or zero. */
    private final int[] numbers;

    private int size;

    /** @param byAuthors whether a work's authors stand for it; a work with none always stands for itself */
    public Roster(Corpus corpus, boolean byAuthors) {
        this.corpus = corpus;
        this.byAuthors = byAuthors;
        numbers = new int[corpus.personCount() + corpus.workCount()];
    }

    /** The numbers of those who stand for a work, who are enrolled if they are new. */
    public int[] enrol(int work) {
        int[] members = byAuthors && corpus.authors().length(work) > 0
                ? corpus.authors().row(work)
                : new int[] {corpus.personCount() + work};
        for (int member = 0; member < members.length; member++) {
            if (numbers[members[member]] == 0) {
                numbers[members[member]] = ++size;
            }
            members[member] = numbers[members[member]] - 1;
        }
        return members;
    }

    public int size() {
        return size;
    }

    /** For each person of the corpus, their number or none. */
    IntLists people() {
        var rows = new IntLists.Builder();
        for (int person = 0; person < corpus.personCount(); person++) {
            if (numbers[person] > 0) {
                rows.add(numbers[person] - 1);
            }
            rows.endRow();
        }
        return rows.build();
    }
}

package org.ibid.engine.suggest;

import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.function.IntPredicate;
import org.ibid.engine.literature.Literature;

/**
 * A draft as the features see it. Text that it lacks is empty.
 *
 * @param cited the works that it cites
 * @param authors the people who wrote it
 * @param itself the works of the literature that are this very draft, and so no evidence about it
 */
record Query(String title, String abstractText, String body, int[] cited, int[] authors, int[] itself) {
    private static final int[] NONE = {};

    /** Words alone. */
    static Query of(String title, String abstractText, String body) {
        return new Query(title, abstractText, body, NONE, NONE, NONE);
    }

    /** A paper's title and abstract alone. */
    static Query abstractOf(Literature literature, int paper) {
        return new Query(
                literature.work(paper).title(), literature.abstractText(paper), "", NONE, NONE, new int[] {paper});
    }

    Query withCited(int[] works) {
        return new Query(title, abstractText, body, works, authors, itself);
    }

    Query withAuthors(int[] people) {
        return new Query(title, abstractText, body, cited, people, itself);
    }

    /** One sentence of this draft, alone. */
    Query forSentence(String sentence) {
        return new Query("", sentence, "", NONE, NONE, itself);
    }

    /** Tells the works that are neither the draft nor cited by it. */
    IntPredicate missing() {
        IntSet present = new IntOpenHashSet(cited);
        present.addAll(IntList.of(itself));
        return work -> !present.contains(work);
    }

    boolean isItself(int work) {
        return IntList.of(itself).contains(work);
    }

    /** The title and the abstract. */
    String summary() {
        return title + "\n" + abstractText;
    }
}

package org.ibid.engine.topic;

import java.util.Arrays;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.corpus.IntLists;

/** Numbers a corpus's citations by their position in its references. */
public final class Citations {
    private Citations() {}

    /** The number of a paper's citation of a work, or a negative number where it makes none. */
    public static int find(IntLists references, int paper, int cited) {
        return Arrays.binarySearch(references.values(), references.start(paper), references.end(paper), cited);
    }

    /** Whether a person is among the authors of a work. */
    public static boolean wrote(Corpus corpus, int person, int work) {
        IntLists writings = corpus.writings();
        return Arrays.binarySearch(writings.values(), writings.start(person), writings.end(person), work) >= 0;
    }
}

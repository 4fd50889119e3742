package org.ibid.core.graph;

import java.util.BitSet;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.corpus.IntLists;

final class Graphs {
    private Graphs() {}

    /** A corpus with one row of references for each work, and no authors or years. */
    static Corpus corpus(int[]... references) {
        int size = references.length;
        return Corpus.of(IntLists.of(references), IntLists.of(new int[size][0]), 0, new int[size], new BitSet());
    }
}

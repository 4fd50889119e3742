package org.ibid.engine.related;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.graph.SparseVector;
import org.jspecify.annotations.Nullable;

/**
 * The works that a query names, by number.
 *
 * @param seeds distinct and ascending, at least one
 * @param rejected distinct and ascending, none of them a seed
 * @param warnings what could not be found or read
 */
record Selection(int[] seeds, int[] rejected, BitSet excluded, List<String> warnings) {
    /** The vector s of the formulas. */
    SparseVector vector() {
        return SparseVector.ones(seeds).add(-1, SparseVector.ones(rejected));
    }

    /** Which works a list may hold. One without a year may well be recent, so it stays. */
    IntPredicate listable(Corpus corpus, @Nullable Integer since) {
        BitSet hidden = (BitSet) excluded.clone();
        vector().forEach((work, _) -> hidden.set(work));
        return work -> !hidden.get(work)
                && (since == null || corpus.year(work) >= since || corpus.year(work) == Corpus.UNKNOWN_YEAR);
    }
}

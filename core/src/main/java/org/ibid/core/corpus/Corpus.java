package org.ibid.core.corpus;

import java.util.BitSet;

/**
 * Works, people and the links between them. A paper is a work that was imported; other works are only cited. The
 * citation graph may have cycles. Instances are shared between threads, and nobody may write to their arrays.
 *
 * @param references for each work, the distinct works that it cites, ascending, never itself
 * @param citers for each work, the papers that cite it, ascending
 * @param authors for each work, its distinct authors in byline order
 * @param writings for each person, the works that they wrote, ascending
 * @param years for each work, its year or {@link #UNKNOWN_YEAR}
 * @param papers the works that were imported
 */
public record Corpus(
        IntLists references, IntLists citers, IntLists authors, IntLists writings, int[] years, BitSet papers) {
    public static final int UNKNOWN_YEAR = 0;

    /** Derives the citers and the writings. */
    public static Corpus of(IntLists references, IntLists authors, int personCount, int[] years, BitSet papers) {
        return new Corpus(
                references, references.transpose(years.length), authors, authors.transpose(personCount), years, papers);
    }

    public int workCount() {
        return years.length;
    }

    public int paperCount() {
        return papers.cardinality();
    }

    public int personCount() {
        return writings.rowCount();
    }

    public int citationCount() {
        return references.valueCount();
    }

    public boolean isPaper(int work) {
        return papers.get(work);
    }

    public int year(int work) {
        return years[work];
    }
}

package org.ibid.core.graph;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.ibid.core.corpus.Corpus;
import org.jspecify.annotations.Nullable;

/**
 * The citation matrix A, with a row for each citing paper, and the graphs that it induces. It costs nothing to make,
 * remembers what its graphs compute, and is safe for many threads.
 */
public final class CitationGraph {
    private final SparseMatrix references;
    private final SparseMatrix citers;
    private final SimilarityGraph cocitation;
    private final SimilarityGraph coupling;
    private final PageRank pageRank;

    private CitationGraph(Corpus corpus, double @Nullable [] weights) {
        references = new SparseMatrix(corpus.references(), weights);
        citers = references.transposeInto(corpus.citers());
        cocitation = new SimilarityGraph(references, citers);
        coupling = new SimilarityGraph(citers, references);
        pageRank = new PageRank(references, citers);
    }

    public static CitationGraph of(Corpus corpus) {
        return new CitationGraph(corpus, null);
    }

    /** A graph with a weight of 0 or more for each position in the corpus's references, such as a topic's share. */
    public static CitationGraph weighted(Corpus corpus, IntToDoubleFunction weightOfCitation) {
        double[] weights = new double[corpus.citationCount()];
        Arrays.setAll(weights, weightOfCitation);
        return new CitationGraph(corpus, weights);
    }

    public int workCount() {
        return references.size();
    }

    public int citationCount() {
        return references.entryCount();
    }

    /** B = AᵀA. Its leading eigenvector holds the HITS authorities. */
    public SimilarityGraph cocitation() {
        return cocitation;
    }

    /** B = AAᵀ. Its leading eigenvector holds the HITS hubs. */
    public SimilarityGraph coupling() {
        return coupling;
    }

    /** The walk on A + Aᵀ. */
    public PageRank pageRank() {
        return pageRank;
    }

    /** Aᵀx: each cited work, with the sum over its citers. */
    public SparseVector citedBy(SparseVector papers) {
        return references.combineRows(papers, Integer.MAX_VALUE);
    }

    /** Ax: each citing paper, with the sum over its references. */
    public SparseVector citing(SparseVector works) {
        return citing(works, Integer.MAX_VALUE);
    }

    /** The same at a bounded cost: a work with more than {@code most} citers gives an evenly spaced sample of them. */
    public SparseVector citing(SparseVector works, int most) {
        return citers.combineRows(works, most);
    }
}

package org.ibid.core.graph;

import org.ibid.core.corpus.Corpus;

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

    /** Gives each citation a weight of 0 or more. */
    @FunctionalInterface
    public interface Weighting {
        double weight(int paper, int work);
    }

    private CitationGraph(SparseMatrix references, SparseMatrix citers) {
        this.references = references;
        this.citers = citers;
        cocitation = new SimilarityGraph(references, citers);
        coupling = new SimilarityGraph(citers, references);
        pageRank = new PageRank(references, citers);
    }

    public static CitationGraph of(Corpus corpus) {
        return new CitationGraph(new SparseMatrix(corpus.references(), null), new SparseMatrix(corpus.citers(), null));
    }

    /** The same citations with other weights, such as a topic's share in each. */
    public CitationGraph weighted(Weighting weighting) {
        return new CitationGraph(
                SparseMatrix.of(references.rows(), weighting),
                SparseMatrix.of(citers.rows(), (work, paper) -> weighting.weight(paper, work)));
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
        return references.combineRows(papers);
    }

    /** Ax: each citing paper, with the sum over its references. */
    public SparseVector citing(SparseVector works) {
        return citers.combineRows(works);
    }
}

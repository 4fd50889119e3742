package org.ibid.api.related;

/** The graph that the Neumann and Laplacian kernels run on. */
public enum KernelGraph {
    /** Two works are joined by each paper that cites both. */
    COCITATION,
    /** Two papers are joined by each work that both cite. */
    COUPLING
}

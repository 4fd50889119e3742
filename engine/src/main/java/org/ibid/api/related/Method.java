package org.ibid.api.related;

import java.util.Locale;

/**
 * A way to score works against seeds. A is the citation matrix, B is AᵀA or AAᵀ (see {@link KernelGraph}), D holds B's
 * row sums, ρ is B's largest eigenvalue, and s is 1 at the seeds and −1 at the rejected works.
 */
public enum Method {
    /** A learned combination of kernels, walks, titles, authors and recency. */
    BLEND,
    /** AᵀA s: the papers that cite both a seed and the work. */
    COCITATION,
    /** AAᵀ s: the references that a seed and the work share. */
    COUPLING,
    /** B (I − βB)⁻¹ s, where importance is βρ. */
    NEUMANN,
    /** (I + β(mD − B))⁻¹ s, where m = 1 − importance. */
    LAPLACIAN,
    /** A walk along citations in both directions, which goes on with probability β and else restarts at a seed. */
    PAGERANK;

    /** The name as the command line spells it. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}

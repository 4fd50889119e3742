package org.ibid.engine.related;

import org.ibid.core.graph.SparseVector;

/**
 * Where one seed's search begins.
 *
 * @param works the seed, with any works that stand in for it
 * @param walk local PageRank from those works
 */
record Start(SparseVector works, SparseVector walk) {}

/**
 * Kernels and walks on the citation graph, exact and local. Nothing here forms a product or an inverse of matrices:
 * each method costs a few passes over the citations, or over those near the seeds.
 */
@NullMarked
package org.ibid.core.graph;

import org.jspecify.annotations.NullMarked;

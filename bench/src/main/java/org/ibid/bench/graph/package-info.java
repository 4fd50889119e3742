/**
 * Benchmarks of the graph kernels and the blend against SciPy. They run on generated citation graphs of any size.
 */
@NullMarked
package org.ibid.bench.graph;

import org.jspecify.annotations.NullMarked;

/**
 * Fits the ranking weights that Ibid ships. It is a tool for maintainers, run when a feature changes.
 */
@NullMarked
package org.ibid.bench.rank;

import org.jspecify.annotations.NullMarked;

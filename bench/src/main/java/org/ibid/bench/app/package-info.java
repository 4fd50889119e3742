/**
 * Benchmarks of the two front ends as users meet them. They time whole runs of the launcher, and pages of the explorer
 * over HTTP.
 */
@NullMarked
package org.ibid.bench.app;

import org.jspecify.annotations.NullMarked;

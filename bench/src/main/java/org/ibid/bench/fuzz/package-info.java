/**
 * A seeded mutation fuzzer for every parser that Ibid has of its own. The tests run a short, fixed stretch of it.
 */
@NullMarked
package org.ibid.bench.fuzz;

import org.jspecify.annotations.NullMarked;

/**
 * A seeded generator of fictional literature with planted topics, authors and citation contexts. It makes the built-in
 * sample and, at other sizes, corpora for tests and benchmarks.
 */
@NullMarked
package org.ibid.engine.sample;

import org.jspecify.annotations.NullMarked;

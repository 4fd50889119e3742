/**
 * Measures how accurately and how fast records are linked. The truth comes from curated tables and from papers that two
 * databases both describe.
 */
@NullMarked
package org.ibid.bench.link;

import org.jspecify.annotations.NullMarked;

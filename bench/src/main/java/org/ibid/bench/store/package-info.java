/**
 * Measures the time and memory of imports. It also kills imports and training at random, and checks what is left.
 */
@NullMarked
package org.ibid.bench.store;

import org.jspecify.annotations.NullMarked;

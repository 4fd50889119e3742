/**
 * Keyword search over works and people. The index is a cache, rebuilt when it is missing, damaged or stale.
 */
@NullMarked
package org.ibid.engine.search;

import org.jspecify.annotations.NullMarked;

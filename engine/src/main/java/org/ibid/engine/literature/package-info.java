/**
 * A read-only view of the linked workspace. Search, topics and ranking read the literature through it and never touch
 * storage.
 */
@NullMarked
package org.ibid.engine.literature;

import org.jspecify.annotations.NullMarked;

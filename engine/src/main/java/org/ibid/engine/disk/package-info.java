/**
 * What every file of a workspace shares: it is written whole or not at all, by one writer at a time. Large files are
 * versioned, checksummed flat arrays that readers map.
 */
@NullMarked
package org.ibid.engine.disk;

import org.jspecify.annotations.NullMarked;

/**
 * The options and results of exports. An export turns part of a workspace into a file that another tool reads.
 */
@NullMarked
package org.ibid.api.export;

import org.jspecify.annotations.NullMarked;

/**
 * What the command line and the explorer share.
 */
@NullMarked
package org.ibid.app;

import org.jspecify.annotations.NullMarked;

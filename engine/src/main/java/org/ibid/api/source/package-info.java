/**
 * What goes into a workspace, and what comes of it. These are the options and results of {@link org.ibid.Sources}.
 */
@NullMarked
package org.ibid.api.source;

import org.jspecify.annotations.NullMarked;

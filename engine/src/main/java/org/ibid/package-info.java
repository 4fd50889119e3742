/**
 * The Java API of Ibid. Open a {@link org.ibid.Workspace} and ask it.
 */
@NullMarked
package org.ibid;

import org.jspecify.annotations.NullMarked;

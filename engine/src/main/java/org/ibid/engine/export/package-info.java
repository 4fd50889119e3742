/** Writes a literature in the forms that other tools read. Titles and names stay text in each of them. */
@NullMarked
package org.ibid.engine.export;

import org.jspecify.annotations.NullMarked;

/**
 * A client for the user's own GROBID server. It turns a PDF into TEI.
 */
@NullMarked
package org.ibid.formats.grobid;

import org.jspecify.annotations.NullMarked;

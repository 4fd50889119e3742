/** Articles as GROBID writes them in TEI. The text comes from PDFs, so words broken at line ends are repaired. */
@NullMarked
package org.ibid.formats.tei;

import org.jspecify.annotations.NullMarked;

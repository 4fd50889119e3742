/** The XML syntax that TEI, JATS and PubMed share, read one record at a time with no DTD. It also lays out an article's running text with its citation markers. */
@NullMarked
package org.ibid.formats.xml;

import org.jspecify.annotations.NullMarked;

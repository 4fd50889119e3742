/** BibTeX, as reference managers, Web of Science and Scopus write it. It also writes BibTeX, and turns TeX's accents and symbols into Unicode. */
@NullMarked
package org.ibid.formats.bibtex;

import org.jspecify.annotations.NullMarked;

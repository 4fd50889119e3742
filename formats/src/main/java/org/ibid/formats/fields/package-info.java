/** What tables, tagged text and BibTeX have in common: records as named fields. It knows how each database spells its authors, addresses and cited references, whichever syntax carries them. */
@NullMarked
package org.ibid.formats.fields;

import org.jspecify.annotations.NullMarked;

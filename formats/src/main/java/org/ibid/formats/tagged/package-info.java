/** Text with a tag at the start of each field: RIS, Web of Science plain text and PubMed's MEDLINE format. It also writes RIS. */
@NullMarked
package org.ibid.formats.tagged;

import org.jspecify.annotations.NullMarked;

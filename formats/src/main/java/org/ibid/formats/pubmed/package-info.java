/** PubMed's XML, from searches and from its baseline and update files. References are linked by their PMIDs. */
@NullMarked
package org.ibid.formats.pubmed;

import org.jspecify.annotations.NullMarked;

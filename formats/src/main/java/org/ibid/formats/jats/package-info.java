/** Articles in JATS and its NLM forerunners, as publishers and PubMed Central supply them. Editors, peer review and boilerplate are left out. */
@NullMarked
package org.ibid.formats.jats;

import org.jspecify.annotations.NullMarked;

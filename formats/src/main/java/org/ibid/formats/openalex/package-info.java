/** OpenAlex works as JSON: API pages, single works and the snapshot's JSON Lines. References are linked by their OpenAlex ids. */
@NullMarked
package org.ibid.formats.openalex;

import org.jspecify.annotations.NullMarked;

/**
 * The questions that an author or an editor asks about a manuscript, and their answers. A draft is read in memory and is
 * never stored or sent anywhere.
 */
@NullMarked
package org.ibid.api.draft;

import org.jspecify.annotations.NullMarked;

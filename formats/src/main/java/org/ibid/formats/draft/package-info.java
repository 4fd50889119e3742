/**
 * Reads a manuscript in any of the forms that authors write. Nothing is stored, and nothing outside the draft's folder is opened.
 */
@NullMarked
package org.ibid.formats.draft;

import org.jspecify.annotations.NullMarked;

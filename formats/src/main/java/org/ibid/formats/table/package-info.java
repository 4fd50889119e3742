/**
 * Tables of papers or citations, told by their column names. It also writes CSV that is safe to open in a spreadsheet.
 */
@NullMarked
package org.ibid.formats.table;

import org.jspecify.annotations.NullMarked;

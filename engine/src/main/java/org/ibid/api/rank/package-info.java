/**
 * Held-out tests of rankings, and refits of their weights. Every job that ranks works or people reports in these
 * records.
 */
@NullMarked
package org.ibid.api.rank;

import org.jspecify.annotations.NullMarked;

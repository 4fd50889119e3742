/**
 * Queries for related and important works, and their results. The methods and their formulas are listed in {@link
 * org.ibid.api.related.Method}.
 */
@NullMarked
package org.ibid.api.related;

import org.jspecify.annotations.NullMarked;

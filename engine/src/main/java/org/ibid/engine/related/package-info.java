/**
 * Related and important works: the learned blend, the named methods, and the reason for each result. {@link
 * org.ibid.engine.related.RelatedSearch} answers queries, and {@link org.ibid.engine.related.RelatedJob} tests them.
 */
@NullMarked
package org.ibid.engine.related;

import org.jspecify.annotations.NullMarked;

/**
 * Related and important works: the learned blend, the named methods, and the reason for each result. Only {@link
 * org.ibid.engine.related.RelatedSearch} and its helpers know of a workspace; the blend can run on a corpus alone.
 */
@NullMarked
package org.ibid.engine.related;

import org.jspecify.annotations.NullMarked;

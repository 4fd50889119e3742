/**
 * What look-ups find: the state of a workspace, search results and the details of a work. These are the results of
 * {@link org.ibid.Catalog}.
 */
@NullMarked
package org.ibid.api.catalog;

import org.jspecify.annotations.NullMarked;

/**
 * Gathers what the literature and the topic model say about one work. It quotes the passages that cite the work.
 */
@NullMarked
package org.ibid.engine.catalog;

import org.jspecify.annotations.NullMarked;

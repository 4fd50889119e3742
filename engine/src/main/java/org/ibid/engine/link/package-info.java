/**
 * Decides which descriptions are one work and which names are one person. The result is a function of the set of
 * records and the user's corrections, so the order of imports never matters.
 */
@NullMarked
package org.ibid.engine.link;

import org.jspecify.annotations.NullMarked;

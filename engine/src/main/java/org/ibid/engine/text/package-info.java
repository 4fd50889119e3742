/**
 * Splits text in any script into words and sentences. Search, topics and drafts all read text through it, so they agree
 * on what a word is.
 */
@NullMarked
package org.ibid.engine.text;

import org.jspecify.annotations.NullMarked;

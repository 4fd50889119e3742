/**
 * What all parts of the API share: errors, progress, and the summaries of works and people. The subpackages hold each
 * part's validated options and immutable results.
 */
@NullMarked
package org.ibid.api;

import org.jspecify.annotations.NullMarked;

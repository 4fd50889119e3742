/**
 * The linked literature as flat arrays: who wrote what, and what cites what. Works and people are numbered from zero,
 * and nothing here knows their names.
 */
@NullMarked
package org.ibid.core.corpus;

import org.jspecify.annotations.NullMarked;

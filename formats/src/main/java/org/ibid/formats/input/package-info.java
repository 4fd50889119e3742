/**
 * The way in: it lists folders, opens archives and hands each document to the format that recognises it. A new format
 * is registered in {@link org.ibid.formats.input.Formats}.
 */
@NullMarked
package org.ibid.formats.input;

import org.jspecify.annotations.NullMarked;

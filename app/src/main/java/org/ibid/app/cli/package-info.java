/**
 * The command line. Each command parses its options, calls the workspace and prints the result.
 */
@NullMarked
package org.ibid.app.cli;

import org.jspecify.annotations.NullMarked;

/**
 * Source records: what a file or a service says about a paper, before any linking. Each subpackage turns one format
 * into these records, or writes results in it.
 */
@NullMarked
package org.ibid.formats;

import org.jspecify.annotations.NullMarked;

/**
 * The workspace on disk: source records in SQLite, and the linked literature as a cache beside them. A write either
 * lands whole or leaves no trace.
 */
@NullMarked
package org.ibid.engine.store;

import org.jspecify.annotations.NullMarked;

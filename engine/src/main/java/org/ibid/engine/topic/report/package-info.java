/**
 * What a topic model tells a reader about topics and about people. Every figure comes with the papers or the sentences
 * behind it.
 */
@NullMarked
package org.ibid.engine.topic.report;

import org.jspecify.annotations.NullMarked;

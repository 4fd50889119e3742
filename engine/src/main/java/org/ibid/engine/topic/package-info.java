/**
 * A trained topic model: its file, and what it says about the works and people of a literature. The subpackages train
 * models, report on them and evaluate them.
 */
@NullMarked
package org.ibid.engine.topic;

import org.jspecify.annotations.NullMarked;

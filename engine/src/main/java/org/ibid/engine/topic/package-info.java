/**
 * Topic models over a literature: training, the model file, and what a model says about works and people.
 */
@NullMarked
package org.ibid.engine.topic;

import org.jspecify.annotations.NullMarked;

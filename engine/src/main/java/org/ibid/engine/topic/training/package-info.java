/**
 * Turns a literature into tokens, runs the sampler on them and makes a model of its counts. Each step stands alone, so
 * that a cluster or an experiment can run it too.
 */
@NullMarked
package org.ibid.engine.topic.training;

import org.jspecify.annotations.NullMarked;

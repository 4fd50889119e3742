/**
 * The options and results of training, reading and evaluating topic models. Topics are numbered from zero, the largest
 * first, and keep their numbers until the next training.
 */
@NullMarked
package org.ibid.api.topic;

import org.jspecify.annotations.NullMarked;

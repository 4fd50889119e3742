/**
 * The topic sampler beside MALLET and gensim, on the same tokens in the same run. It measures tokens a second, the time
 * to an equal fit, and memory.
 */
@NullMarked
package org.ibid.bench.topic;

import org.jspecify.annotations.NullMarked;

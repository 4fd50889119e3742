package org.ibid.engine.topic.training;

import org.ibid.core.topic.ChainState;

/** A run between two sweeps: the chain, the {@link Schedule}'s end and fits, and the time spent so far. */
record Checkpoint(ChainState chain, int end, double[] fits, double seconds) {}

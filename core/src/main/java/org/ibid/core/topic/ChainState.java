package org.ibid.core.topic;

/** All that a chain needs, beside its data and options, to go on as if it had never stopped. */
public record ChainState(int sweeps, Priors priors, Spans windows, Assignments assignments) {}

package org.ibid.engine.topic.training;

import org.ibid.core.topic.Priors;
import org.ibid.core.topic.Spans;

/**
 * The outcome of sampling.
 *
 * @param logLikelihood for each word, after the last sweep
 * @param resumedFrom the sweeps that an interrupted run had done
 * @param seconds the time that all the sweeps took, with the work between them
 */
public record Fit(
        Samples samples,
        Priors priors,
        Spans windows,
        double logLikelihood,
        int sweeps,
        int resumedFrom,
        double seconds) {}

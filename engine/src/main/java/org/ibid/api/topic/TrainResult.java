package org.ibid.api.topic;

import java.util.List;

/**
 * What a training run did.
 *
 * @param tokens the words in one sweep
 * @param iterations the sweeps behind the model
 * @param resumedFrom how many of them an interrupted run had done
 * @param samplingSeconds the time of this run's sweeps, without reading the papers and saving the model
 * @param seconds the time of the whole run
 */
public record TrainResult(
        ModelInfo model,
        long tokens,
        int iterations,
        int resumedFrom,
        double samplingSeconds,
        double seconds,
        List<String> warnings) {
    public TrainResult {
        warnings = List.copyOf(warnings);
    }
}

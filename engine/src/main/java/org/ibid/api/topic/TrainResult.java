package org.ibid.api.topic;

import java.util.List;
import org.ibid.api.rank.Refit;

/**
 * What a training run did.
 *
 * @param tokens the words in one sweep
 * @param iterations the sweeps behind the model
 * @param resumedFrom how many of them an interrupted run had done
 * @param samplingSeconds the time of all the sweeps and the work between them, without reading the papers and saving the model
 * @param refits the rankings that were then fitted to the workspace
 */
public record TrainResult(
        ModelInfo model,
        long tokens,
        int iterations,
        int resumedFrom,
        double samplingSeconds,
        List<Refit> refits,
        List<String> warnings) {
    public TrainResult {
        refits = List.copyOf(refits);
        warnings = List.copyOf(warnings);
    }

    public TrainResult withRefits(List<Refit> refits) {
        return new TrainResult(model, tokens, iterations, resumedFrom, samplingSeconds, refits, warnings);
    }
}

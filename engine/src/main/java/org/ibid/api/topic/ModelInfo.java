package org.ibid.api.topic;

/**
 * Where a model came from.
 *
 * @param options as they were applied: the model that ran, its number of topics and the sweeps that it took
 * @param papers the papers that it read
 * @param vocabulary its distinct words
 * @param tokens the words in one sweep
 * @param logLikelihood the final log-likelihood for each token
 * @param fingerprint the state of the workspace that it read
 */
public record ModelInfo(
        TrainOptions options, int papers, int vocabulary, long tokens, double logLikelihood, String fingerprint) {}

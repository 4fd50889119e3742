package org.ibid.api.rank;

/**
 * The outcome of fitting one job's weights to a workspace.
 *
 * @param queries how many held-out queries the two sets of weights were compared on
 * @param defaultRecall held-out recall with the weights that Ibid ships
 * @param refittedRecall held-out recall with the new weights
 * @param kept whether the workspace now uses the new weights
 */
public record Refit(String job, int queries, double defaultRecall, double refittedRecall, boolean kept) {}

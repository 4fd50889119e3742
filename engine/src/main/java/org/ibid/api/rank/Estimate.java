package org.ibid.api.rank;

/**
 * A mean over queries.
 *
 * @param margin half the width of its 95% interval
 */
public record Estimate(double mean, double margin) {}

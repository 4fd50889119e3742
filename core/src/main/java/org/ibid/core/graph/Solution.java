package org.ibid.core.graph;

/**
 * A score for every work, from a solve that converged.
 *
 * @param residual ‖b − Mx‖ / ‖b‖ for the system Mx = b behind the scores
 */
public record Solution(double[] scores, int iterations, double residual) {}

package org.ibid.api;

import com.fasterxml.jackson.annotation.JsonUnwrapped;

/**
 * A work in a ranked list.
 *
 * @param reason one line that a person can check, or empty where the score says it all
 */
public record RankedWork(@JsonUnwrapped WorkSummary work, double score, String reason) {}

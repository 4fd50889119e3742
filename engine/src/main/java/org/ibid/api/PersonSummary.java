package org.ibid.api;

/**
 * A person as lists show them.
 *
 * @param id tells namesakes apart
 * @param name in reading order, as in "Jane Doe"
 */
public record PersonSummary(String id, String name) {}

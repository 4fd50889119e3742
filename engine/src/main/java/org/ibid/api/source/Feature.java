package org.ibid.api.source;

/**
 * Something that Ibid does only if the records have what it needs.
 *
 * @param remedy what is missing and how to get it; empty where the feature is available
 */
public record Feature(String name, boolean available, String remedy) {}

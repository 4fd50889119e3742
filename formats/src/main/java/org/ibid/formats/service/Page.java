package org.ibid.formats.service;

import java.util.List;

/**
 * One page of a list.
 *
 * @param total the length of the whole list
 * @param next the cursor of the next page, or an empty string after the last
 */
public record Page<T>(List<T> items, long total, String next) {
    /** The cursor of the first page. */
    public static final String FIRST = "*";

    public Page {
        items = List.copyOf(items);
    }
}

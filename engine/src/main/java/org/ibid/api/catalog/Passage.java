package org.ibid.api.catalog;

import org.ibid.api.WorkSummary;
import org.jspecify.annotations.Nullable;

/**
 * A place where a paper cites a work.
 *
 * @param text the citing sentence and the window, with the sentence on either side where the paragraph has one
 * @param marker where the citation marker stands in the text
 * @param sentence where the citing sentence does
 * @param window the part that the topic model tied to this citation, if it has windows
 */
public record Passage(
        WorkSummary citing,
        String text,
        Range marker,
        Range sentence,
        @Nullable Range window) {
    /** The chars of the text from {@code start} up to {@code end}. */
    public record Range(int start, int end) {}
}

package org.ibid.app.web;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.ibid.api.catalog.Passage;
import org.ibid.api.catalog.Passage.Range;

/** A stretch of a citing passage that is shown in one style. */
public record Fragment(String text, boolean inWindow, boolean isMarker) {
    /** Cuts a passage where its marker and its window begin and end. The sentence stands in for a missing window. */
    public static List<Fragment> of(Passage passage) {
        Range window = Objects.requireNonNullElse(passage.window(), passage.sentence());
        Range marker = passage.marker();
        int[] cuts = IntStream.of(
                        0,
                        window.start(),
                        marker.start(),
                        marker.end(),
                        window.end(),
                        passage.text().length())
                .sorted()
                .distinct()
                .toArray();
        List<Fragment> fragments = new ArrayList<>();
        for (int i = 1; i < cuts.length; i++) {
            int start = cuts[i - 1];
            fragments.add(
                    new Fragment(passage.text().substring(start, cuts[i]), holds(window, start), holds(marker, start)));
        }
        return fragments;
    }

    private static boolean holds(Range range, int offset) {
        return offset >= range.start() && offset < range.end();
    }
}

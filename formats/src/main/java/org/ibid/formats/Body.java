package org.ibid.formats;

import java.util.List;

/**
 * The running text of a paper, with one paragraph or heading on each line.
 *
 * @param anchors the places where the text cites a reference, in order of position
 */
public record Body(String text, List<Anchor> anchors) {
    public static final Body EMPTY = new Body("", List.of());

    public Body {
        anchors = List.copyOf(anchors);
    }

    /**
     * A citation marker such as "[3]". A marker for a range gives one anchor for each reference, all with one span.
     *
     * @param start the offset of the marker's first char in the text
     * @param end the offset after its last char
     * @param reference an index into the record's references, or {@link #UNRESOLVED}
     */
    public record Anchor(int start, int end, int reference) {
        /** The marker names no item of the reference list. */
        public static final int UNRESOLVED = -1;
    }
}

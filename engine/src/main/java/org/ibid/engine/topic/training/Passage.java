package org.ibid.engine.topic.training;

import java.io.Serializable;

/**
 * A stretch of a paper: its words from {@code start} up to {@code end}, and the chars of the full text that they cover.
 */
public record Passage(int start, int end, int firstChar, int endChar) implements Serializable {

    /** From the start of this passage to the end of a later one. */
    Passage through(Passage last) {
        return new Passage(start, last.end, firstChar, last.endChar);
    }

    /** The same passage after some words were dropped, given how many were kept before each position. */
    Passage moved(int[] keptBefore) {
        return new Passage(keptBefore[start], keptBefore[end], firstChar, endChar);
    }
}

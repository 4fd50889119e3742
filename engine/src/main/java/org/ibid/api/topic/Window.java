package org.ibid.api.topic;

/** The words around a citation marker that the ACT model ties to the citation. */
public enum Window {
    /** The citing sentence, grown by up to five sentences a side while they resemble the cited work. */
    DYNAMIC,
    /** The citing sentence. */
    SENTENCE,
    /** Ten words on each side, not counting stop words. */
    FIXED
}

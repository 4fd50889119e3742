package org.ibid.engine.text;

/** The chars of a text from {@code start} up to, but not including, {@code end}. */
public record Span(int start, int end) {

    /** The part of the text that this span covers. */
    public String of(String text) {
        return text.substring(start, end);
    }
}

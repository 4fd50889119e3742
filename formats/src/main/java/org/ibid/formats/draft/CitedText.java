package org.ibid.formats.draft;

import java.util.ArrayList;
import java.util.List;
import org.ibid.formats.Limits;
import org.ibid.formats.Text;

/** Running text under construction: one paragraph on each line, single spaces, and the places where it cites keys. */
final class CitedText {
    private final StringBuilder text = new StringBuilder();
    private final List<Citation> citations = new ArrayList<>();
    private int paragraphStart;
    private boolean spacePending;

    /** A marker from char {@code start} up to {@code end}. */
    record Citation(int start, int end, String key) {}

    void append(CharSequence words) {
        for (int i = 0; i < words.length(); i++) {
            if (Text.isBlank(words.charAt(i))) {
                spacePending = true;
            } else {
                startWord();
                text.append(words.charAt(i));
            }
        }
    }

    /** Adds the paragraphs of another text. */
    void appendParagraphs(CitedText other) {
        endParagraph();
        int offset = text.length();
        text.append(other.text);
        other.citations.forEach(
                citation -> citations.add(new Citation(citation.start + offset, citation.end + offset, citation.key)));
        paragraphStart = offset + other.paragraphStart;
        endParagraph();
    }

    void cite(String marker, List<String> keys) {
        startWord();
        int start = text.length();
        append(marker);
        // One past the limit is enough for the manuscript to be refused.
        keys.stream()
                .limit(Math.max(0, Limits.RECORD_PARTS + 1 - citations.size()))
                .forEach(key -> citations.add(new Citation(start, text.length(), key)));
    }

    void endParagraph() {
        if (text.length() > paragraphStart) {
            paragraphStart = text.append('\n').length();
        }
        spacePending = false;
    }

    /** Drops the open paragraph unless it cites something, as suits the row of a table. */
    void endParagraphIfCited() {
        if (citations.isEmpty() || citations.getLast().start < paragraphStart) {
            text.setLength(paragraphStart);
        }
        endParagraph();
    }

    List<Citation> citations() {
        return citations;
    }

    String text() {
        return text.toString().stripTrailing();
    }

    private void startWord() {
        if (spacePending && text.length() > paragraphStart) {
            text.append(' ');
        }
        spacePending = false;
    }
}

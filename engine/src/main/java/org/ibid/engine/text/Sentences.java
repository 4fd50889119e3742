package org.ibid.engine.text;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.ibid.engine.literature.FullText;

/**
 * Splits scholarly text into sentences by Unicode's rules. A sentence always ends with its line, and never inside a
 * citation marker or after an abbreviation such as "et al." or "Fig.".
 */
public final class Sentences {
    private static final int LONGEST_ABBREVIATION = 6;

    private Sentences() {}

    /** The sentences in order, without the space around them. */
    public static List<Span> split(FullText text) {
        return split(text, new Span(0, text.text().length()));
    }

    /** The sentence that holds an offset, or else the one before it. Only the offset's line is read. */
    public static Span around(FullText text, int offset) {
        String chars = text.text();
        int lineEnd = chars.indexOf('\n', offset);
        var line = new Span(chars.lastIndexOf('\n', offset - 1) + 1, lineEnd < 0 ? chars.length() : lineEnd);
        List<Span> sentences = split(text, line);
        return sentences.isEmpty() ? new Span(offset, offset) : sentences.get(indexAt(sentences, offset));
    }

    /** The index of the last sentence that starts at or before an offset, or 0 where none does. */
    public static int indexAt(List<Span> sentences, int offset) {
        int found = Collections.binarySearch(sentences, new Span(offset, offset), Comparator.comparingInt(Span::start));
        return found >= 0 ? found : Math.max(0, -found - 2);
    }

    private static List<Span> split(FullText text, Span part) {
        String masked = mask(text, part);
        BreakIterator breaks = BreakIterator.getSentenceInstance(ULocale.ROOT);
        breaks.setText(masked);
        List<Span> sentences = new ArrayList<>();
        int start = 0;
        for (int next = breaks.next(); next != BreakIterator.DONE; next = breaks.next()) {
            while (start < next && Character.isWhitespace(masked.charAt(start))) {
                start++;
            }
            int end = next;
            while (end > start && Character.isWhitespace(masked.charAt(end - 1))) {
                end--;
            }
            boolean endsLine = next == masked.length() || masked.charAt(next - 1) == '\n';
            if (start < end && (endsLine || !endsInAbbreviation(masked, end))) {
                sentences.add(new Span(part.start() + start, part.start() + end));
                start = next;
            }
        }
        return sentences;
    }

    /**
     * Overwrites each marker with what Unicode's rules should see: closing brackets for a superscript, which follows
     * the full stop of its own sentence, and a capitalised word for any other.
     */
    private static String mask(FullText text, Span part) {
        char[] chars = part.of(text.text()).toCharArray();
        int superscriptEnd = Integer.MIN_VALUE;
        for (FullText.Mention marker : text.mentions()) {
            int start = marker.start() - part.start();
            int end = marker.end() - part.start();
            if (start < 0 || end > chars.length) {
                continue;
            }
            if (start <= superscriptEnd + 1 || (start > 0 && chars[start - 1] == '.')) {
                Arrays.fill(chars, start == superscriptEnd + 1 ? superscriptEnd : start, end, ')');
                superscriptEnd = end;
            } else {
                Arrays.fill(chars, start, end, 'X');
            }
        }
        return new String(chars);
    }

    private static boolean endsInAbbreviation(String text, int end) {
        int stop = end - 1;
        if (text.charAt(stop) != '.') {
            return false;
        }
        int start = stop;
        while (start > 0
                && stop - start <= LONGEST_ABBREVIATION
                && (Character.isLetterOrDigit(text.charAt(start - 1)) || text.charAt(start - 1) == '.')) {
            start--;
        }
        return WordLists.ABBREVIATIONS.contains(text.substring(start, stop).toLowerCase(Locale.ROOT));
    }
}

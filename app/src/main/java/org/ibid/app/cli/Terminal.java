package org.ibid.app.cli;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;

/** How text behaves on a terminal. */
final class Terminal {
    private static final int FIRST_COMBINING_MARK = 0x300;
    private static final int DEFAULT_COLUMNS = 140;

    private Terminal() {}

    /** The width of the window, which the launcher passes on. */
    static int columns() {
        return Integer.getInteger("ibid.columns", DEFAULT_COLUMNS);
    }

    /** Whether standard error is a terminal, which the launcher passes on. */
    static boolean isInteractive() {
        return Boolean.getBoolean("ibid.interactive");
    }

    /** Blanks control characters, so that a title cannot send commands to the terminal. */
    static String printable(String text) {
        char[] chars = text.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            if (Character.isISOControl(chars[i]) && chars[i] != '\n') {
                chars[i] = ' ';
            }
        }
        return new String(chars);
    }

    static int width(String text) {
        int width = 0;
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            width += width(text.codePointAt(i));
        }
        return width;
    }

    /** The text, ended with an ellipsis where it is wider than the limit. */
    static String shorten(String text, int limit) {
        if (width(text) <= limit) {
            return text;
        }
        int end = 0;
        for (int used = width(text.codePointAt(0)); used < limit; used += width(text.codePointAt(end))) {
            end = text.offsetByCodePoints(end, 1);
        }
        return text.substring(0, end).stripTrailing() + "…";
    }

    private static int width(int codePoint) {
        if (codePoint < FIRST_COMBINING_MARK) {
            return 1;
        }
        if (Character.getType(codePoint) == Character.NON_SPACING_MARK) {
            return 0;
        }
        int kind = UCharacter.getIntPropertyValue(codePoint, UProperty.EAST_ASIAN_WIDTH);
        return kind == UCharacter.EastAsianWidth.WIDE || kind == UCharacter.EastAsianWidth.FULLWIDTH ? 2 : 1;
    }
}

package org.ibid.engine.link;

/** Small tests on {@linkplain Keys folded} words. */
final class Spelling {
    private static final String[] NO_WORDS = {};
    private static final int SHORTEST_WORD_WITH_SLIP = 5;

    private Spelling() {}

    /** The folded words of a text. */
    static String[] split(String text) {
        String words = Keys.words(text);
        return words.isEmpty() ? NO_WORDS : words.split(" ", -1);
    }

    /**
     * Whether two words are equal or differ by a slip of the pen: one letter added or changed, or two swapped. In short
     * words and in the first letter, such a difference makes another word.
     */
    static boolean isClose(String one, String other) {
        if (one.length() < other.length()) {
            return isClose(other, one);
        }
        if (one.length() < SHORTEST_WORD_WITH_SLIP || one.length() - other.length() > 1) {
            return one.equals(other);
        }
        int at = commonPrefix(one, other);
        if (at == other.length() || at == 0) {
            return at > 0;
        }
        if (one.length() > other.length()) {
            return one.endsWith(other.substring(at));
        }
        return one.endsWith(other.substring(at + 1))
                || (one.charAt(at) == other.charAt(at + 1)
                        && one.charAt(at + 1) == other.charAt(at)
                        && one.endsWith(other.substring(at + 2)));
    }

    static int commonPrefix(String one, String other) {
        int length = 0;
        while (length < Math.min(one.length(), other.length()) && one.charAt(length) == other.charAt(length)) {
            length++;
        }
        return length;
    }

    static boolean hasDigit(String word) {
        return word.chars().anyMatch(Character::isDigit);
    }
}

package org.ibid.engine.link;

import java.util.List;

/**
 * Given names or initials, {@linkplain Keys folded}.
 *
 * @param words each name or initial, with hyphenated names taken apart
 * @param first the first name with its hyphenated parts joined, or empty if it is only an initial
 * @param key equal for spellings that say the same, such as "Xiao-Dong" and "Xiaodong"
 */
record GivenName(List<String> words, String first, String key) {
    private static final int SHORTEST_NICKNAME = 3;

    static GivenName of(String text) {
        List<String> words = List.of(Spelling.split(text));
        String first = "";
        if (!words.isEmpty() && !isInitial(words.getFirst())) {
            int space = text.indexOf(' ');
            first = Keys.compact(space < 0 ? text : text.substring(0, space));
        }
        return new GivenName(words, first, String.join(first.isEmpty() ? " " : "", words));
    }

    boolean isEmpty() {
        return words.isEmpty();
    }

    /** Whether some name is written out. */
    boolean isSpelled() {
        return !first.isEmpty() || !words.stream().allMatch(GivenName::isInitial);
    }

    /** The first letter, or 0 where there is none. */
    char initial() {
        return isEmpty() ? 0 : words.getFirst().charAt(0);
    }

    /** Whether one person could be meant: "J." and "Jane R." fit "Jane", and "Janet" does not. */
    boolean fits(GivenName other) {
        if (key.equals(other.key)) {
            return true;
        }
        if (!first.isEmpty() && !other.first.isEmpty() && !first.equals(other.first)) {
            return false;
        }
        for (int i = 0; i < Math.min(words.size(), other.words.size()); i++) {
            String one = words.get(i);
            String two = other.words.get(i);
            if ((isInitial(one) || isInitial(two)) ? one.charAt(0) != two.charAt(0) : !one.equals(two)) {
                return false;
            }
        }
        return true;
    }

    /** Whether this could be a short form, a misspelling or a reordering of the other. */
    boolean recalls(GivenName other) {
        return words.stream()
                .filter(word -> word.length() >= SHORTEST_NICKNAME)
                .anyMatch(word -> other.words.stream().anyMatch(two -> areVariants(word, two)));
    }

    private static boolean areVariants(String one, String other) {
        boolean shortened = Spelling.commonPrefix(one, other)
                >= Math.max(SHORTEST_NICKNAME, Math.min(one.length(), other.length()) - 1);
        return Spelling.isClose(one, other) || (shortened && Math.abs(one.length() - other.length()) > 1);
    }

    /** A single Chinese character or Korean syllable is a whole name. */
    private static boolean isInitial(String word) {
        return word.length() == 1 && Character.isLowerCase(word.charAt(0));
    }
}

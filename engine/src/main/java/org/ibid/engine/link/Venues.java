package org.ibid.engine.link;

import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** Compares the names of journals, conferences and books, which every source shortens in its own way. */
final class Venues {
    private static final Set<String> FILLERS = Set.of(
            "of", "the", "and", "on", "in", "for", "to", "de", "der", "fur", "p", "proc", "proceedings", "part", "an");

    private Venues() {}

    /** Whether one name may be short for the other, as "J APPL PHYS" and "JAP" are for "Journal of Applied Physics". */
    static boolean agree(String one, String other) {
        if (one.equalsIgnoreCase(other)) {
            return !one.isEmpty();
        }
        List<String> first = words(one);
        List<String> second = words(other);
        return abbreviates(first, second) || abbreviates(second, first);
    }

    /** Whether both are known and neither is short for the other. */
    static boolean differ(String one, String other) {
        return !one.isEmpty() && !other.isEmpty() && !agree(one, other);
    }

    private static List<String> words(String venue) {
        return Arrays.stream(Spelling.split(venue))
                .filter(word -> !FILLERS.contains(word) && !Character.isDigit(word.charAt(0)))
                .toList();
    }

    /** Each word of the short form must stand, in order, for one of the full form. */
    private static boolean abbreviates(List<String> brief, List<String> full) {
        int matched = 0;
        StringBuilder acronym = new StringBuilder();
        for (String word : full) {
            acronym.append(word.charAt(0));
            if (matched < brief.size() && (shortens(brief.get(matched), word) || shortens(word, brief.get(matched)))) {
                matched++;
            }
        }
        return !brief.isEmpty()
                && (matched == brief.size()
                        || (brief.size() == 1 && full.size() > 2 && acronym.indexOf(brief.getFirst()) >= 0));
    }

    /** "natl" shortens "national": the same first letter, and the others in order. */
    private static boolean shortens(String brief, String word) {
        int at = 0;
        for (int i = 1; i < brief.length() && at >= 0; i++) {
            at = word.indexOf(brief.charAt(i), at + 1);
        }
        return at >= 0 && brief.charAt(0) == word.charAt(0);
    }
}

package org.ibid.engine.suggest;

import java.util.List;

/** Small pieces of English for reasons. */
final class Phrases {
    private static final int LONGEST_LIST = 4;

    private Phrases() {}

    /** "A", "A and B", "A, B and C", or "A, B, C and 7 more". Takes at least one item. */
    static String list(List<String> items) {
        int leading = Math.min(items.size(), LONGEST_LIST) - 1;
        String last = items.size() > LONGEST_LIST ? (items.size() - leading) + " more" : items.getLast();
        return leading == 0 ? last : String.join(", ", items.subList(0, leading)) + " and " + last;
    }

    /** "1 paper" or "2 papers". */
    static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}

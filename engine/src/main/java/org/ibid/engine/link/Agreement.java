package org.ibid.engine.link;

import java.util.List;

/** What two descriptions say about one field. */
enum Agreement {
    SAME,
    /** At least one of them does not give the field. */
    UNKNOWN,
    DIFFERENT;

    private static final int LEADING_AUTHORS = 4;

    /** For volumes and pages, where "031405" is "31405" and "e1002" is "E1002". */
    static Agreement ofNumbers(String one, String other) {
        if (one.isEmpty() || other.isEmpty()) {
            return UNKNOWN;
        }
        return one.equals(other) || number(one).equals(number(other)) ? SAME : DIFFERENT;
    }

    /** A volume or a page without the letters and zeros that sources put before it or leave out. */
    static String number(String text) {
        String compact = Keys.compact(text);
        int start = 0;
        while (start < compact.length() && (compact.charAt(start) < '1' || compact.charAt(start) > '9')) {
            start++;
        }
        return start == compact.length() ? compact : compact.substring(start);
    }

    static Agreement ofFirstAuthors(Description one, Description other) {
        return ofAuthors(one, other, 1);
    }

    /** Whether the bylines open with a name in common, since a parser may lose or invent the first. */
    static Agreement ofLeadingAuthors(Description one, Description other) {
        return ofAuthors(one, other, LEADING_AUTHORS);
    }

    private static Agreement ofAuthors(Description one, Description other, int depth) {
        List<Name> ours = one.authors();
        List<Name> theirs = other.authors();
        for (int i = 0; i < Math.min(depth, ours.size()); i++) {
            for (int j = 0; j < Math.min(depth, theirs.size()); j++) {
                if (ours.get(i).resembles(theirs.get(j))) {
                    return SAME;
                }
            }
        }
        return ours.isEmpty() || theirs.isEmpty() ? UNKNOWN : DIFFERENT;
    }

    static boolean areYearsApart(Description one, Description other) {
        return one.hasYear() && other.hasYear() && Math.abs(one.year() - other.year()) > 1;
    }

    /** Whether two descriptions are so unlike that an identifier which they share must be a mistake. */
    static boolean areUnrelated(Description one, Description other) {
        boolean yearsDiffer = areYearsApart(one, other);
        Agreement pages = ofNumbers(one.page(), other.page());
        if (!one.title().isTelling() || !other.title().isTelling()) {
            boolean placesDiffer = yearsDiffer || pages == DIFFERENT;
            return placesDiffer && pages != SAME && ofLeadingAuthors(one, other) == DIFFERENT;
        }
        if (!one.title().isUnrelatedTo(other.title())) {
            return false;
        }
        // A title may have been translated or changed. Between two references it takes the page to show that.
        Agreement authors = ofFirstAuthors(one, other);
        boolean restAgrees = pages == UNKNOWN
                ? authors == SAME && (one.isHeader() || other.isHeader())
                : pages == SAME && authors != DIFFERENT;
        return yearsDiffer || !restAgrees;
    }
}

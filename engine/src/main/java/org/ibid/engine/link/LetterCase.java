package org.ibid.engine.link;

/** Restores the normal case of names that a source gives in capitals. */
final class LetterCase {
    private LetterCase() {}

    /** Whether a text has two capitals in a row and no small letter. */
    static boolean isCapitals(String text) {
        boolean run = false;
        for (int i = 0; i < text.length(); i++) {
            if (Character.isLowerCase(text.charAt(i))) {
                return false;
            }
            run |= i > 0 && Character.isUpperCase(text.charAt(i)) && Character.isUpperCase(text.charAt(i - 1));
        }
        return run;
    }

    /** "MCDONALD-O'NEIL" becomes "McDonald-O'Neil". A name in mixed case stays as it is. */
    static String normal(String name) {
        if (!isCapitals(name)) {
            return name;
        }
        StringBuilder normal = new StringBuilder(name);
        for (int i = 1, start = 0; i < name.length(); i++) {
            char before = name.charAt(i - 1);
            if (!Character.isLetter(before) && Character.getType(before) != Character.NON_SPACING_MARK) {
                start = i;
            } else if (i != start + 2 || !name.startsWith("MC", start)) {
                normal.setCharAt(i, Character.toLowerCase(name.charAt(i)));
            }
        }
        return normal.toString();
    }
}

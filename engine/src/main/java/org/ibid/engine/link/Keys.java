package org.ibid.engine.link;

import java.text.Normalizer;
import java.util.Locale;
import org.ibid.formats.Identifier;

/** The normal spellings under which titles, names and identifiers are compared and looked up. */
public final class Keys {
    private Keys() {}

    /** Lower-case words without accents or punctuation, one space apart: "Müller-Lyer, J." is "muller lyer j". */
    public static String words(String text) {
        return fold(text, true);
    }

    /** The {@linkplain #words words} run together, so that hyphens and broken words make no difference. */
    public static String compact(String text) {
        return fold(text, false);
    }

    /** How an identifier reads as an id or alias: a DOI or a user's id as it is, any other as in "pmid:123". */
    public static String identifier(Identifier identifier) {
        return switch (identifier.scheme()) {
            case USER, DOI -> identifier.value();
            default -> identifier.scheme().name().toLowerCase(Locale.ROOT) + ":" + identifier.value();
        };
    }

    /** Whether two titles are equal, or differ only by slips, small words, a subtitle or an attached venue. */
    public static boolean mayBeSameTitle(String one, String other) {
        Title first = Title.of(one);
        return !first.isEmpty() && first.match(Title.of(other)) != Title.Match.NONE;
    }

    /** Whether a title is long enough to name one work without its authors. */
    public static boolean isDistinctive(String title) {
        Title parsed = Title.of(title);
        return parsed.compact().length() >= Title.DISTINCTIVE_LENGTH && parsed.isTelling();
    }

    /** Whether one person could be meant: "J." and "Jane R." fit "Jane", and "Janet" does not. */
    public static boolean areCompatibleGivenNames(String one, String other) {
        return GivenName.of(one).fits(GivenName.of(other));
    }

    private static String fold(String text, boolean spaced) {
        String decomposed = isAscii(text) ? text : Normalizer.normalize(text, Normalizer.Form.NFKD);
        StringBuilder folded = new StringBuilder(decomposed.length());
        boolean gap = false;
        for (int i = 0; i < decomposed.length(); ) {
            int c = decomposed.codePointAt(i);
            i += Character.charCount(c);
            if (isAccentOrApostrophe(c)) {
                continue;
            }
            if (!Character.isLetterOrDigit(c) && !isMark(c)) {
                gap = spaced && !folded.isEmpty();
                continue;
            }
            if (gap) {
                folded.append(' ');
                gap = false;
            }
            appendPlain(Character.toLowerCase(c), folded);
        }
        return folded.toString();
    }

    private static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= 0x80) {
                return false;
            }
        }
        return true;
    }

    private static boolean isAccentOrApostrophe(int c) {
        return c == '\'' || c == '’' || (c >= 0x2B0 && c <= 0x36F);
    }

    /** The marks of other scripts, such as the vowel signs of Devanagari, tell words apart. */
    private static boolean isMark(int c) {
        int type = Character.getType(c);
        return type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
    }

    /** Unicode does not decompose these letters, but sources that are limited to ASCII do. */
    private static void appendPlain(int letter, StringBuilder out) {
        switch (letter) {
            case 'ß' -> out.append("ss");
            case 'æ' -> out.append("ae");
            case 'œ' -> out.append("oe");
            case 'þ' -> out.append("th");
            case 'ø' -> out.append('o');
            case 'ł' -> out.append('l');
            case 'đ', 'ð' -> out.append('d');
            case 'ı' -> out.append('i');
            default -> out.appendCodePoint(letter);
        }
    }
}

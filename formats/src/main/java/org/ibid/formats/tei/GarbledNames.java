package org.ibid.formats.tei;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Repairs the spelling of names from PDFs. Where a PDF prints an accent apart from its letter, GROBID keeps it apart and
 * stammers: "Vulić" comes out as "Vuli´cvuli´c". It also writes "McDonald" with one capital.
 */
final class GarbledNames {
    private static final String LOOSE = "´¨˜ˇ¸";
    private static final String COMBINING = "\u0301\u0308\u0303\u030c\u0327";
    private static final Pattern ACCENT = Pattern.compile("[" + LOOSE + "]");
    private static final Pattern STAMMER = Pattern.compile("(?iu)^(\\S{1,30}?[" + LOOSE + "]\\p{L}{0,30}?)\\1");

    /** A cedilla follows its letter, and the other accents come before theirs. */
    private static final Pattern ACCENTED = Pattern.compile("(\\p{L})(¸)|([´¨˜ˇ])(\\p{L})");

    private static final Pattern MAC = Pattern.compile("^Mc\\p{Ll}");

    private GarbledNames() {}

    static String repair(String name) {
        String repaired = name;
        if (ACCENT.matcher(name).find()) {
            String once = STAMMER.matcher(name).replaceFirst("$1");
            String joined = ACCENTED.matcher(once)
                    .replaceAll(match -> match.group(1) == null
                            ? accented(match.group(4), match.group(3))
                            : accented(match.group(1), match.group(2)));
            repaired = ACCENT.matcher(joined).replaceAll("").strip();
        }
        Matcher mac = MAC.matcher(repaired);
        return mac.replaceFirst(match -> "Mc" + match.group().substring(2).toUpperCase(Locale.ROOT));
    }

    private static String accented(String letter, String accent) {
        return Normalizer.normalize(
                letter.replace('ı', 'i') + COMBINING.charAt(LOOSE.indexOf(accent)), Normalizer.Form.NFC);
    }

    /** Whether a given name is only the start of the surname, cut at an accent, as in "Sch¨ Schütze". */
    static boolean isFalseStart(String given, String family) {
        Matcher accent = ACCENT.matcher(given);
        return accent.find() && accent.start() > 1 && family.startsWith(given.substring(0, accent.start()));
    }
}

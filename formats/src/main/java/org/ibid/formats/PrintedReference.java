package org.ibid.formats;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes apart a reference that a source gives only as printed text. What it cannot be sure of stays in the raw text. */
public final class PrintedReference {
    private static final int LONGEST = 2_000;
    /** "Doe J, Roe K. Green ports. J Test. 2020 Mar;252(3):119-25", where the authors and the title may be missing. */
    private static final Pattern VANCOUVER = Pattern.compile(
            "(?:(?<authors>[^.]+ (?:\\p{Lu}{1,3}|et al))\\. (?<title>.+[.?!]) )?(?<venue>[^.]+)\\.? (?<year>\\d{4})[\\w -]{0,12};"
                    + " ?(?<volume>[^(:]{1,20})(?:\\([^)]*\\))?: ?(?<pages>\\w+)");
    /** "Doe, J., &amp; Roe, K. (2020). Green ports. J Test, 252(3), 119-125". */
    private static final Pattern AUTHOR_DATE = Pattern.compile(
            "(?<authors>[^\\d(]+?)[ .,]\\(?(?<year>\\d{4})[a-z]?(?:\\)[.,:]?|\\.) (?<title>.{10,}?)(?:(?<!\\bvs)[.?!](?: |$)|$)"
                    + "(?:(?<venue>[^,\\d]+),? (?<volume>\\d+)(?: ?\\([^)]*\\))?[,:] ?(?:pp\\. )?(?<pages>\\w+))?");

    private static final Pattern STOP_AFTER_WORD = Pattern.compile("(?<=\\p{Ll})\\.$");

    private PrintedReference() {}

    public static Entry.Builder parse(String printed) {
        Entry.Builder entry = Entry.builder().identifiersIn(printed);
        if (printed.length() <= LONGEST) {
            for (Pattern style : List.of(VANCOUVER, AUTHOR_DATE)) {
                Matcher parts = style.matcher(printed);
                if (parts.lookingAt()) {
                    String title = part(parts, "title");
                    return entry.authors(Names.parseList(STOP_AFTER_WORD
                                    .matcher(part(parts, "authors"))
                                    .replaceFirst("")))
                            .title(title.endsWith(".") ? title.substring(0, title.length() - 1) : title)
                            .year(Years.parse(part(parts, "year")))
                            .venue(part(parts, "venue"))
                            .volume(part(parts, "volume"))
                            .pages(part(parts, "pages"))
                            .raw(title.isEmpty() ? printed : "");
                }
            }
        }
        return entry.raw(printed);
    }

    private static String part(Matcher parts, String name) {
        return Objects.requireNonNullElse(parts.group(name), "").strip();
    }
}

package org.ibid.formats.fields;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ibid.formats.Contributor;
import org.ibid.formats.Entry;
import org.ibid.formats.Limits;
import org.ibid.formats.Names;
import org.ibid.formats.Text;
import org.ibid.formats.Years;

/**
 * Scopus's cited references, in its three styles:
 *
 * <ul>
 *   <li>until 2022, "Doe, J., Roe, K., Title (2020) Source, 25 (3), pp. 1-9";
 *   <li>from 2023, "Doe J., Roe K., Title, Source, 25, 3, pp. 1-9, (2020)";
 *   <li>the newest, the same with "; " between the authors as well as between the references.
 * </ul>
 */
final class ScopusReferences {
    private static final int LONGEST_DESCRIPTION = 3_000;
    private static final String INITIALS = "\\p{Lu}\\p{Ll}?\\.(?:[ -]?-?\\p{L}\\p{Ll}?\\.){0,5}";
    private static final String WORD = "[^\\s,;()\\d]{1,30}+";
    private static final String SURNAME = WORD + "(?: " + WORD + "){0,3}";
    private static final Pattern AUTHOR = author(SURNAME + "?", INITIALS);
    /** "Doe JR" or "Doe, JR". It is tried second, as the start of a title can look the same. */
    private static final Pattern UNDOTTED_AUTHOR =
            author("(?:" + WORD + " ){0,3}?\\p{Lu}" + WORD, INITIALS + "|\\p{Lu}(?:-?\\p{Lu}){0,3}\\.?");
    /** "Doe, Jane A., Title, ...", where an export spells out the given names. */
    private static final Pattern FULL_NAME = Pattern.compile(
            "(?<family>[\\p{L}'’-]{2,30}), (?<given>\\p{Lu}[\\p{Ll}-]{1,20}(?: \\p{Lu}[\\p{Ll}.]{1,20}){0,2})(?:; |$|, (?=[^,]{15}))");

    private static final Pattern SEPARATOR = Pattern.compile(";\\s");
    private static final Pattern YEAR = Pattern.compile("\\((\\d{4})\\)");
    private static final Pattern YEAR_BEFORE_SOURCE = Pattern.compile("(?:^| )\\((\\d{4})\\)(?: |(?=,)|$)");
    private static final Pattern YEAR_LAST = Pattern.compile("(?:^|, )\\((\\d{4})\\)$");
    private static final String NUMBER = "[A-Z]{0,4}[ -]?\\d[\\w./-]{0,12}(?: [A-Z]{1,4}\\.?(?: \\d+)?)?";
    /** What follows the source: volume, issue and pages, each optional. */
    private static final Pattern NEW_PLACE = Pattern.compile("(?=[,. ]|$)(?:, (?<volume>" + NUMBER
            + ")(?:, (?!pp?\\. )[^,]{1,20})?)?(?:, (?<pages>pp?\\. [^,]{1,30}))?$");

    private static final Pattern OLD_PLACE = Pattern.compile("(?=[,. ]|$)(?:, (?<volume>" + NUMBER
            + "))?(?:,? \\([^()]{1,30}\\))?(?:, (?<pages>pp?\\. [^,\\s]{1,30}?))?(?:\\.? ?, , |\\. , |[.,]?$)");
    private static final Pattern ABBREVIATED = Pattern.compile("\\p{L}\\. |^(?:Proc|IEEE|J )|Journal|Conference");

    private ScopusReferences() {}

    private static Pattern author(String surname, String initials) {
        return Pattern.compile("(?:(?i:et al\\.?)|(?<family>" + surname + "),? (?<given>" + initials
                + ")(?:,? (?:Jr\\.?|Sr\\.?|II|III))?)(?:[,;] |,?$)");
    }

    static List<Entry> parse(String text) {
        List<Entry> references = new ArrayList<>();
        var open = new StringBuilder();
        boolean onlyNames = false;
        boolean dated = false;
        for (Iterator<String> pieces = SEPARATOR.splitAsStream(text).iterator();
                pieces.hasNext() && references.size() <= Limits.REFERENCES; ) {
            String piece = Text.squeeze(pieces.next());

            boolean hasYear = YEAR.matcher(piece).find();
            // A semicolon also stands between authors, and inside some titles.
            boolean inTitle =
                    !dated && hasYear && !piece.startsWith("(") && startsWithAuthor(open) && !startsWithAuthor(piece);
            if (!open.isEmpty() && !onlyNames && !inTitle) {
                references.add(reference(open.toString()));
                open.setLength(0);
            }
            open.append(open.isEmpty() ? "" : "; ").append(piece);
            onlyNames = !hasYear && !piece.endsWith(",") && readAuthors(piece, new ArrayList<>()) == piece.length();
            dated = hasYear;
        }
        if (!open.isEmpty()) {
            references.add(reference(open.toString()));
        }
        return references;
    }

    private static boolean startsWithAuthor(CharSequence text) {
        return UNDOTTED_AUTHOR.matcher(text).lookingAt() || AUTHOR.matcher(text).lookingAt();
    }

    /** Adds the names at the start of the text, and returns where they end. */
    private static int readAuthors(String text, List<Contributor> authors) {
        int end = readNames(AUTHOR, text, authors);
        end = end > 0 ? end : readNames(UNDOTTED_AUTHOR, text, authors);
        return end > 0 ? end : readNames(FULL_NAME, text, authors);
    }

    private static int readNames(Pattern style, String text, List<Contributor> authors) {
        int end = 0;
        Matcher name = style.matcher(text);
        while (authors.size() <= Limits.AUTHORS
                && name.region(end, text.length()).lookingAt()) {
            if (name.group("family") != null) {
                authors.add(Names.of(name.group("family"), name.group("given")));
            }
            end = name.end();
        }
        return end;
    }

    private static Entry reference(String printed) {
        List<Contributor> authors = new ArrayList<>();
        String rest = printed.substring(readAuthors(printed, authors));
        Entry.Builder entry = Entry.builder().authors(authors).identifiersIn(rest);
        if (rest.length() > LONGEST_DESCRIPTION) {
            return entry.raw(rest).build();
        }
        Matcher last = YEAR_LAST.matcher(rest).region(Math.max(rest.length() - ", (yyyy)".length(), 0), rest.length());
        Matcher middle = YEAR_BEFORE_SOURCE.matcher(rest);
        if (last.find()) {
            describeNewStyle(entry.year(Years.parse(last.group(1))), rest.substring(0, last.start()));
        } else if (middle.find()) {
            String source = rest.startsWith(",", middle.end()) ? "" : rest.substring(middle.end());
            Matcher place = place(OLD_PLACE, source, entry.year(Years.parse(middle.group(1))));
            describe(entry, rest.substring(0, middle.start()), source.substring(0, place.start()), place);
        } else if (!authors.isEmpty()) {
            describeNewStyle(entry.raw(printed), rest.contains("://") ? "" : rest.split(", , ", 2)[0]);
        }
        return (authors.isEmpty() ? entry.raw(printed) : entry).build();
    }

    /** Only a comma parts the title from the source. Titles hold more commas than sources do, so it is the last one. */
    private static void describeNewStyle(Entry.Builder entry, String text) {
        Matcher place = place(NEW_PLACE, text, entry);
        String words = text.substring(0, place.start());
        int comma = words.lastIndexOf(", ");
        describe(entry, words.substring(0, Math.max(comma, 0)), words.substring(comma < 0 ? 0 : comma + 2), place);
    }

    private static Matcher place(Pattern style, String text, Entry.Builder entry) {
        Matcher place = style.matcher(text);
        // Both styles match at the end of any text, if not before.
        if (place.find()) {
            entry.volume(Objects.requireNonNullElse(place.group("volume"), ""))
                    .pages(Objects.requireNonNullElse(place.group("pages"), ""));
        }
        return place;
    }

    /** Scopus prints a book's title where a journal's name would be. */
    private static void describe(Entry.Builder entry, String title, String source, Matcher place) {
        boolean book = title.isEmpty()
                && place.group("volume") == null
                && source.contains(" ")
                && !ABBREVIATED.matcher(source).find();
        entry.title(book ? source : title).venue(source);
    }
}

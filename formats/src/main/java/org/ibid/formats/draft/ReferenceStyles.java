package org.ibid.formats.draft;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ibid.formats.Entry;
import org.ibid.formats.Names;
import org.ibid.formats.PrintedReference;
import org.ibid.formats.Text;
import org.ibid.formats.Years;
import org.jspecify.annotations.Nullable;

/**
 * Finds the authors, title and year of a draft's reference in more styles than {@link PrintedReference} is sure of. A
 * wrong guess costs less here than in an import, since it is never stored and at worst matches no work.
 */
final class ReferenceStyles {
    /** Only this much is searched, which bounds the cost of every pattern. */
    private static final int LONGEST = 3_000;

    private static final String YEAR = "(?:1[6-9]|20)\\d\\d";

    /** Doe and Roe. 2018. Title. Or: Doe, J. (2018). Title. */
    private static final Pattern YEAR_AFTER_AUTHORS =
            Pattern.compile("(\\D+?)[ (]+(" + YEAR + ")[a-z]?(?:, [^)]{1,20})?(?:\\)[.,:]?|[.,:]) (.*)");

    /** J. Doe and K. Roe, "Title," in Venue, 2018. */
    private static final Pattern QUOTED_TITLE = Pattern.compile("([^“\"]*?)[,.:] [“\"]([^”\"]+)[”\"](.*)");

    /** The stop after a whole word, or after initials that no further name follows, or the colon after initials. */
    private static final Pattern END_OF_AUTHORS = Pattern.compile("(?<=\\.): |(?<=[\\p{L}'’]{2})(?<!\\b[JS][rt])\\. ");

    /** The same, where each name ends in initials: "Doe J, Roe K. Title" or "Doe, J.; Roe, K. Title". */
    private static final Pattern END_OF_INVERTED_AUTHORS = Pattern.compile("\\.:? (?!\\p{Lu}\\.|and |& |et al)");

    /** "Doe, J.", "Doe JR," or "Doe J. Title", but not "Jane R. Doe and". */
    private static final Pattern INVERTED = Pattern.compile(
            "[^,.]{2,40}(?:, \\p{Lu}\\.| \\p{Lu}{1,3}(?:,|\\.(?! ?\\p{Lu}[\\p{L}'’-]*+(?:[,.]| and \\p{Lu}))))");

    private static final Pattern END_OF_TITLE =
            Pattern.compile("(?<!\\bvs|\\b\\p{L})\\.(?: |$)|(?<=[?!])\\.? (?=In )|; (?=[^;]{1,120}: [^;]*\\d{4})");
    private static final Pattern LINK = Pattern.compile("(?i)(?:https?://|doi:|arxiv:|abs/|\\b10\\.\\d{4,}/)\\S*");
    private static final Pattern LONE_YEAR = Pattern.compile("(?<![\\d–:-])" + YEAR + "(?![\\d–-])");

    private ReferenceStyles() {}

    private record Parts(String authors, String title, String date) {}

    /**
     * Takes a reference apart.
     *
     * @param text with a line for each of its blocks, where the style marks them
     * @param links addresses that belong to it but are not printed
     */
    static Entry parse(String text, String links) {
        String printed = text.substring(0, Math.min(text.length(), LONGEST));
        String line = Text.squeeze(printed);
        List<String> blocks = printed.lines()
                .filter(block -> block.length() > "(2018a).".length())
                .toList();
        Parts parts = blocks.size() > 1 ? ofBlocks(blocks, line) : ofLine(line);
        if (parts == null) {
            return PrintedReference.parse(line).identifiersIn(links).build();
        }
        return Entry.builder()
                .authors(Names.parseList(trim(parts.authors).replaceFirst("(?<=\\b\\p{Lu})$", ".")))
                .title(trim(parts.title))
                .year(year(parts.date))
                .identifiersIn(line + " " + links)
                .raw(line)
                .build();
    }

    private static Parts ofBlocks(List<String> blocks, String line) {
        Matcher dated = YEAR_AFTER_AUTHORS.matcher(blocks.getFirst() + " ");
        String title = blocks.get(1).split("\\. In ", 2)[0];
        return dated.matches()
                ? new Parts(dated.group(1), title, dated.group(2))
                : new Parts(blocks.getFirst(), title, line);
    }

    /** Null where no list of authors is followed by anything. */
    private static @Nullable Parts ofLine(String line) {
        Matcher end = (INVERTED.matcher(line).lookingAt() ? END_OF_INVERTED_AUTHORS : END_OF_AUTHORS).matcher(line);
        int afterAuthors = end.find() ? end.end() : line.length();
        Matcher dated = YEAR_AFTER_AUTHORS.matcher(line);
        Matcher quoted = QUOTED_TITLE.matcher(line);
        if (dated.matches() && dated.end(1) <= afterAuthors && !dated.group(1).matches(".*[“\"].*")) {
            return new Parts(dated.group(1), firstSentence(dated.group(3)), dated.group(2));
        }
        if (quoted.matches() && quoted.end(1) <= afterAuthors) {
            return new Parts(quoted.group(1), quoted.group(2), quoted.group(3));
        }
        String rest = line.substring(afterAuthors);
        return rest.isEmpty() ? null : new Parts(line.substring(0, end.start()), firstSentence(rest), rest);
    }

    private static String firstSentence(String text) {
        Matcher end = END_OF_TITLE.matcher(text);
        return end.find() ? text.substring(0, end.start()) : text;
    }

    /** The last year that is no part of a link or a range of pages, since a title may hold an earlier one. */
    private static int year(String text) {
        return LONE_YEAR
                .matcher(LINK.matcher(text).replaceAll(""))
                .results()
                .map(year -> Years.parse(year.group()))
                .reduce((_, later) -> later)
                .orElse(Entry.UNKNOWN_YEAR);
    }

    private static String trim(String text) {
        return text.replaceAll("^[ “\"]+|[ ”\".,;:]{1,9}$", "");
    }
}

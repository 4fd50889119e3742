package org.ibid.formats.fields;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ibid.formats.Contributor;
import org.ibid.formats.Entry;
import org.ibid.formats.Identifier.Scheme;
import org.ibid.formats.Names;
import org.ibid.formats.Years;

/** Web of Science's cited references: "Doe J, 2015, J TEST, V48, P8574, DOI 10.1000/ab". Any part may be missing. */
final class WosReferences {
    private static final Pattern LINES = Pattern.compile("\n");
    private static final Pattern SEMICOLONS = Pattern.compile("; ");
    private static final Pattern IDENTIFIERS = Pattern.compile("(?i)(?:^|, )(?:DOI|PMID) ");
    private static final Pattern PMID = Pattern.compile("PMID (\\d+)");
    private static final Pattern VOLUME = Pattern.compile("V(\\d.{0,15})|[Vv]([A-Z]{1,4}[ -]?\\d\\S*|[IVX]{1,5})");
    private static final Pattern PAGE =
            Pattern.compile("(?:[Pp]|ARTN |UNSP )([A-Za-z]{0,3}\\d\\S*|(?<=p)[A-Za-z]{1,6})");
    /** Old records clip a long surname, as in "GRANOVET.MS". */
    private static final Pattern CLIPPED = Pattern.compile("^(\\p{Lu}{4,12})\\.(\\p{Lu}{1,3})$");

    private static final int MOST_PARTS = 30;

    private WosReferences() {}

    static List<Entry> parse(String text) {
        return ReferenceLists.items(text, text.contains("\n") ? LINES : SEMICOLONS)
                .map(WosReferences::reference)
                .toList();
    }

    private static Entry reference(String printed) {
        // The BibTeX export ends each reference with a full stop.
        String text = printed.endsWith(".") ? printed.substring(0, printed.length() - 1) : printed;
        Entry.Builder entry = Entry.builder().identifiersIn(text);
        Matcher identifiers = IDENTIFIERS.matcher(text);
        if (identifiers.find()) {
            PMID.matcher(text).results().findFirst().ifPresent(pmid -> entry.identifier(Scheme.PMID, pmid.group(1)));
            text = text.substring(0, identifiers.start());
        }
        List<String> parts = new ArrayList<>(Arrays.asList(text.split(", ", MOST_PARTS)));
        takeLast(parts, PAGE).ifPresent(entry::pages);
        takeLast(parts, VOLUME).ifPresent(entry::volume);
        int year = IntStream.range(0, Math.min(parts.size(), 3))
                .filter(i -> isYear(parts.get(i)))
                .findFirst()
                .orElse(-1);
        int afterAuthor = year >= 0 ? year : Math.min(parts.size() - 1, 1);
        String author = String.join(", ", parts.subList(0, afterAuthor));
        String source = String.join(", ", parts.subList(year >= 0 ? year + 1 : afterAuthor, parts.size()));
        boolean named = !Names.isPlaceholder(author);
        if (named) {
            entry.author(
                    author.startsWith("*")
                            ? Contributor.named(author.substring(1), "")
                            : Names.parseFamilyFirst(CLIPPED.matcher(author).replaceFirst("$1 $2")));
        }
        return entry.year(year >= 0 ? Years.parse(parts.get(year)) : Entry.UNKNOWN_YEAR)
                .venue(source)
                .raw(named && year >= 0 && !source.isEmpty() ? "" : text)
                .build();
    }

    private static Optional<String> takeLast(List<String> parts, Pattern pattern) {
        Matcher last = pattern.matcher(parts.getLast());
        if (parts.size() < 2 || !last.matches()) {
            return Optional.empty();
        }
        parts.removeLast();
        return Optional.of(last.group(1) != null ? last.group(1) : last.group(2));
    }

    private static boolean isYear(String part) {
        return part.length() == "yyyy".length() && Years.parse(part) != Entry.UNKNOWN_YEAR;
    }
}

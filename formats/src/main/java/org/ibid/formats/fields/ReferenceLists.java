package org.ibid.formats.fields;

import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ibid.formats.Entry;
import org.ibid.formats.Identifier.Scheme;
import org.ibid.formats.Identifiers;
import org.ibid.formats.Limits;
import org.ibid.formats.Markup;
import org.ibid.formats.Names;
import org.ibid.formats.PrintedReference;
import org.ibid.formats.Text;
import org.ibid.formats.Years;

/** Reads a field of cited references. The style is told from the text, as people copy columns between tables. */
final class ReferenceLists {
    private static final Pattern WOS_STYLE = Pattern.compile("[^,;()\n]{2,60}, \\d{4}, \\p{Lu}");
    private static final Pattern SCOPUS_STYLE =
            Pattern.compile("(?s).{0,600}?(?:\\., [^(]{0,400}|, )\\(\\d{4}\\)(?:;| \\p{L}|$)");
    /** Some DOIs hold a semicolon: 10.1002/(SICI)1097-4571(1999)50:9&lt;799::AID-ASI9&gt;3.0.CO;2-G. */
    private static final Pattern SEPARATOR = Pattern.compile("(?i)(?<!\\.co);|[|\n]");

    private static final Pattern LOOSE_SEPARATOR = Pattern.compile("[, ]");
    private static final Pattern PRINTED_SEPARATOR = Pattern.compile(";\\s(?!\\d+[(:])|\n");
    private static final Pattern PRINTED = Pattern.compile("(?:[^\\s;]++ ){6}");
    private static final Pattern DIMENSIONS_SEPARATOR = Pattern.compile("; ?(?=\\[)");
    private static final Pattern DIMENSIONS_ID = Pattern.compile("\\|pub\\.\\d");

    private ReferenceLists() {}

    /** Where the record has a user's id, the items of a list in no database's style are the ids of other rows. */
    static List<Entry> parse(String field, Database database, String userId) {
        if (field.isEmpty()) {
            return List.of();
        }
        String text = Markup.decode(field);
        if (text.startsWith("[") && DIMENSIONS_ID.matcher(text).find()) {
            return items(text, DIMENSIONS_SEPARATOR)
                    .map(ReferenceLists::dimensions)
                    .toList();
        }
        boolean userIds = !userId.isEmpty();
        Function<String, Entry> byId = userIds ? Entry::ofUserId : ReferenceLists::named;
        if (isLooseListOfIds(field, userId)) {
            return items(field, LOOSE_SEPARATOR).map(byId).toList();
        }
        boolean prose = text.indexOf(',') >= 0 || (!userIds && text.indexOf('/') < 0);
        if ((database == Database.WEB_OF_SCIENCE && prose)
                || WOS_STYLE.matcher(text).lookingAt()) {
            return WosReferences.parse(text);
        }
        if ((database == Database.SCOPUS && prose) || SCOPUS_STYLE.matcher(text).lookingAt()) {
            return ScopusReferences.parse(text);
        }
        if (PRINTED.matcher(text).lookingAt()) {
            return items(text, PRINTED_SEPARATOR)
                    .map(item -> PrintedReference.parse(item).build())
                    .toList();
        }
        return items(field, SEPARATOR).map(byId).toList();
    }

    /** "p2, p3" and "p2 p3" list two works, unless ids are spelled so. "Doe, 2020" is one, as a word has no digit. */
    private static boolean isLooseListOfIds(String field, String userId) {
        return LOOSE_SEPARATOR.matcher(field).find()
                && !SEPARATOR.matcher(field).find()
                && !LOOSE_SEPARATOR.matcher(userId).find()
                && items(field, LOOSE_SEPARATOR).allMatch(item -> item.chars().anyMatch(Character::isDigit));
    }

    /** The items between separators. It stops just past the limit, so that the record is refused at little cost. */
    static Stream<String> items(String text, Pattern separator) {
        return separator
                .splitAsStream(text)
                .map(Text::squeeze)
                .filter(item -> !item.isEmpty())
                .limit(Limits.REFERENCES + 1);
    }

    private static Entry named(String item) {
        return Identifiers.parse(item)
                .map(id -> Entry.builder().identifier(id.scheme(), id.value()))
                .orElseGet(() -> Entry.builder().identifiersIn(item).raw(item))
                .build();
    }

    /** "[Authors]|[their ids]|source|year|volume|issue|pages|DOI|publication id|times cited". */
    private static Entry dimensions(String item) {
        List<String> parts = List.of(item.split("\\|", 11));
        if (parts.size() < 9) {
            return Entry.builder().identifiersIn(item).raw(item).build();
        }
        return Entry.builder()
                .authors(Names.parseList(parts.get(0).replace("[", "").replace("]", "")))
                .venue(parts.get(2))
                .year(Years.parse(parts.get(3)))
                .volume(parts.get(4))
                .pages(parts.get(6))
                .identifier(Scheme.DOI, parts.get(7))
                .identifier(Scheme.DIMENSIONS, parts.get(8))
                .build();
    }
}

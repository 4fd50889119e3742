package org.ibid.formats.fields;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.ibid.formats.Body;
import org.ibid.formats.Document;
import org.ibid.formats.Entry;
import org.ibid.formats.Identifier.Scheme;
import org.ibid.formats.Identifiers;
import org.ibid.formats.Markup;
import org.ibid.formats.RecordSink;
import org.ibid.formats.SourceRecord;
import org.ibid.formats.Text;
import org.ibid.formats.Years;

/** Turns the fields of one document into source records, and tells at the end what all of them lacked. */
public final class Export {
    private static final Map<Field, Scheme> SCHEMES = new EnumMap<>(Map.of(
            Field.DOI, Scheme.DOI,
            Field.PMID, Scheme.PMID,
            Field.PMCID, Scheme.PMCID,
            Field.ARXIV, Scheme.ARXIV,
            Field.WOS, Scheme.WOS,
            Field.SCOPUS, Scheme.SCOPUS,
            Field.LENS, Scheme.LENS,
            Field.DIMENSIONS, Scheme.DIMENSIONS));
    private static final Pattern NO_ABSTRACT = Pattern.compile("(?i)\\[no abstract available]|n/?a");

    /** A part of a record, and what cannot be done without it. */
    private enum Part {
        TITLES("titles", "searching", record -> !record.entry().title().isEmpty()),
        AUTHORS(
                "authors",
                "finding experts and reviewers",
                record -> !record.entry().authors().isEmpty()),
        YEARS("years", "filtering by year", record -> record.entry().year() != Entry.UNKNOWN_YEAR),
        ABSTRACTS(
                "abstracts",
                "topics beyond the titles",
                record -> !record.abstractText().isEmpty()),
        REFERENCES(
                "cited references",
                "ranking by citations",
                record -> !record.references().isEmpty());

        private final String plural;
        private final String feature;

        @SuppressWarnings("ImmutableEnumChecker") // Each predicate is a lambda without state.
        private final Predicate<SourceRecord> present;

        Part(String plural, String feature, Predicate<SourceRecord> present) {
            this.plural = plural;
            this.feature = feature;
            this.present = present;
        }
    }

    private final Document document;
    private final RecordSink sink;
    private final Set<Part> missing = EnumSet.allOf(Part.class);
    private final Set<Field> unreadable = EnumSet.noneOf(Field.class);
    private Database database = Database.OTHER;
    private boolean userIds;
    private boolean empty = true;

    public Export(Document document, RecordSink sink) {
        this.document = document;
        this.sink = sink;
    }

    /** Passes on the record that starts at the line, or a problem if nothing in it names a paper. */
    public void add(Fields fields, long line) {
        document.endRecord();
        Entry entry = entry(fields, line);
        if (entry.title().isEmpty()
                && entry.identifiers().isEmpty()
                && entry.authors().isEmpty()) {
            sink.problem(document.problem(line, "the record has no title, authors or identifier"));
            return;
        }
        empty = false;
        database = database == Database.OTHER ? Database.of(entry) : database;
        boolean userId = !fields.get(Field.ID).isEmpty();
        userIds |= userId;
        String summary = Markup.plain(fields.get(Field.ABSTRACT));
        var record = new SourceRecord(
                entry,
                NO_ABSTRACT.matcher(summary).matches() ? "" : summary,
                ReferenceLists.parse(fields.get(Field.REFERENCES), Database.of(entry), userId),
                Body.EMPTY);
        missing.removeIf(part -> part.present.test(record));
        document.deliver(record, line, sink);
    }

    /** Names the parts that no record had, the features that this rules out, and the remedy. */
    public void finish() {
        if (userIds && database == Database.OTHER) {
            // A plain table may leave these out, and often has its citations in a second table.
            missing.removeAll(Set.of(Part.ABSTRACTS, Part.REFERENCES));
        }
        if (empty) {
            sink.advice(document.problem(0, "the file holds no records"));
        } else if (!missing.isEmpty()) {
            sink.advice(document.problem(
                    0,
                    "no " + missingParts(part -> part.plural, " or ") + ", which rules out "
                            + missingParts(part -> part.feature, " and ") + " for these papers; " + database.remedy()));
        }
    }

    private String missingParts(Function<Part, String> wording, String conjunction) {
        List<String> words = missing.stream().map(wording).toList();
        String leading = String.join(", ", words.subList(0, words.size() - 1));
        return leading + (leading.isEmpty() ? "" : conjunction) + words.getLast();
    }

    /** Reads what the fields say of the work itself. */
    public Entry entry(Fields fields, long line) {
        String venue = Markup.plain(fields.get(Field.VENUE));
        Entry.Builder entry = Entry.builder()
                .userId(fields.get(Field.ID))
                .label(fields.get(Field.LABEL))
                .title(Markup.plain(fields.get(Field.TITLE)))
                .authors(Authors.of(fields))
                .venue(venue)
                .volume(Text.squeeze(fields.get(Field.VOLUME)))
                .pages(fields.get(Field.PAGES));
        SCHEMES.forEach((field, scheme) -> fields.all(field).forEach(text -> entry.identifier(scheme, text)));
        fields.all(Field.LINK)
                .flatMap(String::lines)
                .flatMap(link -> Identifiers.parseExplicit(link).stream())
                // A link may lead to another version, so it gives a DOI only to a record without one.
                .filter(linked ->
                        linked.scheme() != Scheme.DOI || fields.get(Field.DOI).isEmpty())
                .forEach(linked -> entry.identifier(linked.scheme(), linked.value()));
        int year = Years.parse(fields.all(Field.YEAR).collect(Collectors.joining(" ")));
        if (year == Entry.UNKNOWN_YEAR) {
            noteUnreadable(fields, Field.YEAR, "a year of four digits", line);
        }
        if (Identifiers.of(Scheme.DOI, fields.get(Field.DOI)).isEmpty()) {
            noteUnreadable(fields, Field.DOI, "a DOI", line);
        }
        return entry.identifiersIn(venue).year(year).build();
    }

    /** Tells of the first such value only. One without digits, such as "in press", says that there is none. */
    private void noteUnreadable(Fields fields, Field field, String expected, long line) {
        String text = fields.get(field);
        if (text.chars().anyMatch(Character::isDigit) && unreadable.add(field)) {
            sink.advice(document.problem(
                    line, Text.quote(text) + " is not " + expected + "; it is left out, as are any more like it"));
        }
    }
}

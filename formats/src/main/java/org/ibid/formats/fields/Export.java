package org.ibid.formats.fields;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.ibid.formats.Body;
import org.ibid.formats.Document;
import org.ibid.formats.Entry;
import org.ibid.formats.FormatException;
import org.ibid.formats.Identifier.Scheme;
import org.ibid.formats.Identifiers;
import org.ibid.formats.Limits;
import org.ibid.formats.Markup;
import org.ibid.formats.RecordSink;
import org.ibid.formats.SourceRecord;
import org.ibid.formats.Text;
import org.ibid.formats.Years;

/** Turns the fields of one document into source records. */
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

    private final Document document;
    private final RecordSink sink;
    private final Coverage coverage;
    private final Set<Field> unreadable = EnumSet.noneOf(Field.class);

    public Export(Document document, RecordSink sink) {
        this.document = document;
        this.sink = sink;
        coverage = new Coverage(document, sink);
    }

    /** Passes on the record that starts at the line, or a problem in its place. */
    public void add(Fields fields, long line) {
        document.endRecord();
        String references = fields.get(Field.REFERENCES);
        try {
            // Taken apart, a word costs some hundred bytes.
            Limits.check(words(references), Limits.RECORD_PARTS, "words in one list of references", line);
        } catch (FormatException e) {
            sink.problem(e.in(document.name()));
            return;
        }
        Entry entry = entry(fields, line);
        String summary = Markup.plain(fields.get(Field.ABSTRACT));
        var record = new SourceRecord(
                entry,
                NO_ABSTRACT.matcher(summary).matches() ? "" : summary,
                ReferenceLists.parse(references, Database.of(entry), fields.get(Field.ID)),
                Body.EMPTY);
        coverage.deliver(record, line);
    }

    public void finish() {
        coverage.finish();
    }

    private static long words(String text) {
        return text.length() < Limits.RECORD_PARTS
                ? 0
                : text.chars().filter(c -> c <= ' ' || c == ';').count();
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

package org.ibid.formats.fields;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.ibid.formats.Document;
import org.ibid.formats.Entry;
import org.ibid.formats.RecordSink;
import org.ibid.formats.SourceRecord;

/** Watches the records of one export, to tell what all of them lack, what that rules out and how to export again. */
public final class Coverage {
    /** A part of a record, and what cannot be done without it. */
    private enum Part {
        TITLES("titles", "searching"),
        AUTHORS("authors", "finding experts and reviewers"),
        YEARS("years", "filtering by year"),
        ABSTRACTS("abstracts", "topics beyond the titles"),
        REFERENCES("cited references", "ranking by citations");

        private final String plural;
        private final String feature;

        Part(String plural, String feature) {
            this.plural = plural;
            this.feature = feature;
        }

        boolean isIn(SourceRecord record) {
            return switch (this) {
                case TITLES -> !record.entry().title().isEmpty();
                case AUTHORS -> !record.entry().authors().isEmpty();
                case YEARS -> record.entry().year() != Entry.UNKNOWN_YEAR;
                case ABSTRACTS -> !record.abstractText().isEmpty();
                case REFERENCES -> !record.references().isEmpty();
            };
        }
    }

    private final Document document;
    private final RecordSink sink;
    private final Set<Part> missing = EnumSet.allOf(Part.class);
    private Database database = Database.OTHER;
    private boolean empty = true;

    public Coverage(Document document, RecordSink sink) {
        this.document = document;
        this.sink = sink;
    }

    /** Passes on the record that starts at the line, or a problem if nothing in it names a paper. */
    public void deliver(SourceRecord record, long line) {
        Entry entry = record.entry();
        if (entry.title().isEmpty()
                && entry.identifiers().isEmpty()
                && (entry.authors().isEmpty() || entry.year() == Entry.UNKNOWN_YEAR)) {
            sink.problem(document.problem(line, "the record has no title and no identifier"));
            return;
        }
        empty = false;
        database = database == Database.OTHER ? Database.of(entry) : database;
        missing.removeIf(part -> part.isIn(record));
        document.deliver(record, line, sink);
    }

    public void finish() {
        if (database == Database.USER) {
            // A plain table may leave these out, and often has its citations in a second table.
            missing.removeAll(Set.of(Part.ABSTRACTS, Part.REFERENCES));
        }
        if (empty) {
            sink.advice(document.problem(0, "the file holds no records"));
        } else if (!missing.isEmpty()) {
            sink.advice(document.problem(
                    0,
                    "no " + listed(part -> part.plural, " or ") + ", which rules out "
                            + listed(part -> part.feature, " and ") + " for these papers; " + database.remedy()));
        }
    }

    private String listed(Function<Part, String> wording, String conjunction) {
        List<String> words = missing.stream().map(wording).toList();
        String leading = String.join(", ", words.subList(0, words.size() - 1));
        return leading + (leading.isEmpty() ? "" : conjunction) + words.getLast();
    }
}

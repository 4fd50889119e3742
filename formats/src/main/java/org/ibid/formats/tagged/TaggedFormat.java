package org.ibid.formats.tagged;

import static java.util.Map.entry;

import java.io.IOException;
import java.io.LineNumberReader;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ibid.formats.Document;
import org.ibid.formats.Format;
import org.ibid.formats.RecordSink;
import org.ibid.formats.Text;
import org.ibid.formats.fields.Export;
import org.ibid.formats.fields.Field;
import org.ibid.formats.fields.Fields;
import org.ibid.formats.fields.Vocabulary;
import org.jspecify.annotations.Nullable;

/** One dialect of tagged text. A line starts with a tag or continues the field above, and a tag may repeat. */
public final class TaggedFormat implements Format {
    public static final TaggedFormat RIS = new TaggedFormat(
            "RIS",
            "[\\h\\ufeff]*+([A-Z][A-Z0-9])\\h{1,3}\\p{Pd}(?:\\h|$)",
            "ty",
            "er",
            new Vocabulary(Map.ofEntries(
                    entry(Field.ID, Ris.OWN_ID),
                    entry(Field.LABEL, "id"),
                    entry(Field.TITLE, "ti t1 ct"),
                    entry(Field.AUTHORS, "au a1"),
                    entry(Field.ADDRESSES, "ad"),
                    entry(Field.ABSTRACT, "ab n2"),
                    entry(Field.YEAR, "py y1 da"),
                    entry(Field.VENUE, "t2 jf jo bt ja j2"),
                    entry(Field.VOLUME, "vl"),
                    entry(Field.PAGES, "sp c7"),
                    entry(Field.DOI, "do di"),
                    entry(Field.LINK, "an ur l2 l3 m3"),
                    entry(Field.REFERENCES, "cr"))),
            Ris::adapt);

    public static final TaggedFormat WEB_OF_SCIENCE = new TaggedFormat(
            "Web of Science plain text",
            "\\ufeff?([A-Z][A-Z0-9])(?:\\h|$)",
            "pt",
            "er",
            Vocabulary.WEB_OF_SCIENCE,
            TaggedFormat::adaptWebOfScience);

    public static final TaggedFormat MEDLINE = new TaggedFormat(
            "PubMed text",
            "([A-Z]{2,4})\\h{0,2}\\p{Pd}\\h",
            "pmid",
            "",
            new Vocabulary(Map.of(
                    Field.PMID, "pmid",
                    Field.PMCID, "pmc",
                    Field.TITLE, "ti bti",
                    Field.AUTHORS, "fau au cn",
                    Field.ABSTRACT, "ab",
                    Field.YEAR, "dp dep",
                    Field.VENUE, "jt ta",
                    Field.VOLUME, "vi",
                    Field.PAGES, "pg",
                    Field.DOI, "aid lid")),
            _ -> {});

    private final String name;
    private final Pattern tag;
    private final String firstTag;
    private final String lastTag;
    private final Vocabulary vocabulary;
    private final Consumer<Map<String, String>> adaptation;

    private TaggedFormat(
            String name,
            String tag,
            String firstTag,
            String lastTag,
            Vocabulary vocabulary,
            Consumer<Map<String, String>> adaptation) {
        this.name = name;
        this.tag = Pattern.compile(tag);
        this.firstTag = firstTag;
        this.lastTag = lastTag;
        this.vocabulary = vocabulary;
        this.adaptation = adaptation;
    }

    @Override
    public String name() {
        return name;
    }

    /** It takes the first tag and a known one soon after, since a table's header can begin with the same letters. */
    @Override
    public boolean recognises(Document document) {
        List<String> tags = document.opening()
                .lines()
                .limit(100)
                .map(this::tagOf)
                .dropWhile(found -> !found.equals(firstTag))
                .toList();
        return tags.stream().skip(1).anyMatch(found -> vocabulary.field(found).isPresent());
    }

    private String tagOf(String line) {
        Matcher start = tag.matcher(line);
        return start.lookingAt() ? start.group(1).toLowerCase(Locale.ROOT) : "";
    }

    @Override
    public void read(Document document, RecordSink sink) throws IOException {
        var reading = new Reading(document, sink);
        try (var lines = new LineNumberReader(document.text())) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                reading.add(line, lines.getLineNumber());
            }
        }
        reading.finish();
    }

    private static void adaptWebOfScience(Map<String, String> values) {
        // The ORCIDs wrap like prose, whereas the other lists have an item on each line.
        values.computeIfPresent("oi", (_, orcids) -> orcids.replace('\n', ' '));
    }

    /** The state of one pass over a document. */
    private final class Reading {
        private final Document document;
        private final RecordSink sink;
        private final Export export;
        private final Map<String, StringBuilder> values = new HashMap<>();
        private @Nullable StringBuilder open;
        private long firstLine;

        Reading(Document document, RecordSink sink) {
            this.document = document;
            this.sink = sink;
            export = new Export(document, sink);
        }

        void add(String line, long number) {
            Matcher start = tag.matcher(line);
            if (!start.lookingAt()) {
                if (open != null && !line.isBlank()) {
                    open.append('\n').append(Text.squeeze(line));
                }
                return;
            }
            String found = start.group(1).toLowerCase(Locale.ROOT);
            if (found.equals(firstTag) || found.equals(lastTag)) {
                endRecord();
            }
            // Tags between records, such as a file's own header, matter only if they describe a paper.
            if (!values.isEmpty()
                    || found.equals(firstTag)
                    || vocabulary.field(found).isPresent()) {
                firstLine = values.isEmpty() ? number : firstLine;
                open = values.computeIfAbsent(found, _ -> new StringBuilder());
                open.append(open.isEmpty() ? "" : "\n").append(Text.squeeze(line.substring(start.end())));
            }
        }

        void finish() {
            if (!values.isEmpty() && !lastTag.isEmpty()) {
                sink.problem(
                        document.problem(firstLine, "the last record has no ER line, so the file may be cut short"));
            }
            endRecord();
            export.finish();
        }

        private void endRecord() {
            if (values.isEmpty()) {
                return;
            }
            Map<String, String> texts = new HashMap<>();
            values.forEach((found, text) -> texts.put(found, text.toString()));
            values.clear();
            open = null;
            adaptation.accept(texts);
            var fields = new Fields(vocabulary);
            texts.forEach(fields::put);
            export.add(fields, firstLine);
        }
    }
}

package org.ibid.formats.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.ibid.formats.Document;
import org.ibid.formats.Format;
import org.ibid.formats.FormatException;
import org.ibid.formats.RecordSink;

/** Reads every table, from the plain papers and citations tables to databases' exports, by its column names. */
public final class TableFormat implements Format {
    private static final int OPENING_CHARS = 1 << 15;
    private static final Pattern LINE_IN_MESSAGE = Pattern.compile("line (\\d{1,15})");
    private static final char NO_QUOTE = '\0';

    @Override
    public String name() {
        return "table";
    }

    @Override
    public boolean recognises(Document document) {
        return !document.opening().startsWith("<")
                && Layout.of(document.opening()).isPresent();
    }

    @Override
    public void read(Document document, RecordSink sink) throws IOException {
        var text = new BufferedReader(document.text());
        String opening = peek(text);
        Layout layout = Layout.of(opening).orElseThrow(() -> new FormatException("the table has no header"));
        Rows rows = layout.citationColumns().isEmpty()
                ? new PaperRows(layout, opening, document, sink)
                : new CitationRows(layout, document, sink);
        try (CsvReader<CsvRecord> csv = reader(layout, opening).ofCsvRecord(text)) {
            Iterator<CsvRecord> records = csv.iterator();
            skipPastHeader(records, layout);
            records.forEachRemaining(record -> {
                document.endRecord();
                List<String> cells = layout.cells(record.getFields());
                long line = record.getStartingLineNumber();
                if (layout.holdsData(cells)) {
                    layout.misfit(cells)
                            .ifPresentOrElse(
                                    cause -> sink.problem(document.problem(line, cause)), () -> rows.add(cells, line));
                }
            });
        } catch (CsvParseException | UncheckedIOException e) {
            throw failure(e);
        } finally {
            rows.finish();
        }
    }

    /** Unlike the document's own opening, this is decoded, so that headings in any language match. */
    private static String peek(BufferedReader text) throws IOException {
        char[] opening = new char[OPENING_CHARS];
        text.mark(OPENING_CHARS);
        int length = IOUtils.read(text, opening);
        text.reset();
        return new String(opening, 0, length);
    }

    private static void skipPastHeader(Iterator<CsvRecord> records, Layout layout) throws FormatException {
        do {
            if (!records.hasNext()) {
                throw new FormatException("a quotation mark in or above the header is not closed");
            }
        } while (!layout.isHeader(layout.cells(records.next().getFields())));
    }

    private static CsvReader.CsvReaderBuilder reader(Layout layout, String opening) {
        // People type a space after each separator. The parser that allows it is slower, so it serves only them.
        boolean padded = !layout.wrapped()
                && layout.separator() != '\t'
                && Pattern.compile("[" + layout.separator() + "] \"[^\"]")
                        .matcher(opening)
                        .find();
        return CsvReader.builder()
                .fieldSeparator(layout.wrapped() ? ';' : layout.separator())
                .quoteCharacter(layout.isUnquoted() ? NO_QUOTE : '"')
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .trimWhitespacesAroundQuotes(padded)
                .allowExtraCharsAfterClosingQuote(layout.wrapped())
                .allowUnclosedQuote(false);
    }

    private static IOException failure(RuntimeException e) {
        if (e.getCause() instanceof IOException cause) {
            return cause;
        }
        Matcher line = LINE_IN_MESSAGE.matcher(String.valueOf(e.getMessage()));
        String cause =
                String.valueOf(Objects.requireNonNullElse(e.getCause(), e).getMessage());
        return new FormatException(
                line.find() ? Long.parseLong(line.group(1)) : 0,
                "the table cannot be read from here on: "
                        + (cause.contains("quote")
                                ? "a quotation mark is not closed, or is not doubled inside a quoted cell"
                                : cause));
    }
}

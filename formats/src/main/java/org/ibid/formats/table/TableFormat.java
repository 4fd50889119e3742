package org.ibid.formats.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ibid.formats.Document;
import org.ibid.formats.Format;
import org.ibid.formats.FormatException;
import org.ibid.formats.RecordSink;

/** Reads every table, from the plain papers and citations tables to databases' exports, by its column names. */
public final class TableFormat implements Format {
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
        Layout layout = Layout.of(document.opening()).orElseThrow(() -> new FormatException("the table has no header"));
        Rows rows = layout.citationColumns().isEmpty()
                ? new PaperRows(layout, document, sink)
                : new CitationRows(layout, document, sink);
        try (CsvReader<CsvRecord> csv = reader(layout, document.opening()).ofCsvRecord(document.text())) {
            boolean belowHeader = false;
            for (CsvRecord record : csv) {
                document.endRecord();
                List<String> cells = cells(record, layout);
                long line = record.getStartingLineNumber();
                if (layout.isHeader(cells)) {
                    belowHeader = true;
                } else if (belowHeader && !isBlankFrom(cells, 0)) {
                    if (layout.wrapped() || isBlankFrom(cells, layout.columns().size())) {
                        rows.add(cells, line);
                    } else {
                        sink.problem(document.problem(
                                line,
                                "the row has " + cells.size() + " cells and the header "
                                        + layout.columns().size()
                                        + "; put quotation marks around a cell that holds the separator"));
                    }
                }
            }
            if (!belowHeader) {
                throw new FormatException("a quotation mark above the header is not closed");
            }
        } catch (CsvParseException | UncheckedIOException e) {
            throw failure(e);
        } finally {
            rows.finish();
        }
    }

    private static CsvReader.CsvReaderBuilder reader(Layout layout, String opening) {
        // People type a space after each separator. The parser that allows it is slower, so it serves only them.
        boolean padded = !layout.wrapped()
                && Pattern.compile(Pattern.quote(layout.separator() + " \"") + "[^\"]")
                        .matcher(opening)
                        .find();
        return CsvReader.builder()
                .fieldSeparator(layout.wrapped() ? ';' : layout.separator())
                .quoteCharacter(isUnquoted(layout) ? NO_QUOTE : '"')
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .trimWhitespacesAroundQuotes(padded && layout.separator() != '\t')
                .allowExtraCharsAfterClosingQuote(layout.wrapped())
                .allowUnclosedQuote(false);
    }

    /** Web of Science quotes no cell, and a title may begin with a quotation mark. */
    private static boolean isUnquoted(Layout layout) {
        return layout.isWebOfScience() && layout.separator() == '\t';
    }

    private static List<String> cells(CsvRecord record, Layout layout) {
        if (layout.wrapped()) {
            return Layout.cells(Layout.unwrap(record.getFields()), ',');
        }
        return isUnquoted(layout)
                ? record.getFields().stream().map(TableFormat::unquote).toList()
                : layout.aligned(record.getFields());
    }

    /** Undoes the quoting that a spreadsheet adds when it saves the file again. */
    private static String unquote(String cell) {
        String inner = cell.length() > 1 && cell.startsWith("\"") && cell.endsWith("\"")
                ? cell.substring(1, cell.length() - 1)
                : "\"";
        return inner.replace("\"\"", "").contains("\"") ? cell : inner.replace("\"\"", "\"");
    }

    private static boolean isBlankFrom(List<String> cells, int start) {
        for (int i = start; i < cells.size(); i++) {
            if (!cells.get(i).isBlank()) {
                return false;
            }
        }
        return true;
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

package org.ibid.formats.table;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.Flushable;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;

/** Writes CSV in which a cell that a spreadsheet would run as a formula starts with an apostrophe. */
public final class SpreadsheetWriter implements Flushable {
    private static final Pattern FORMULA = Pattern.compile("(?s)(?!-[\\d.]+(?:[eE][-+]?\\d+)?$)'*\\s*[=+\\-@].*");

    private final CsvWriter csv;

    /** The caller keeps ownership of {@code out}, and flushes this writer after the last row. */
    public SpreadsheetWriter(Writer out) {
        csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out);
    }

    public void row(List<String> cells) {
        csv.writeRecord(cells.stream().map(SpreadsheetWriter::guard).toList());
    }

    private static String guard(String cell) {
        return FORMULA.matcher(cell).matches() ? "'" + cell : cell;
    }

    /** The cell as it was before it was written. */
    static String unguard(String cell) {
        return cell.startsWith("'") && FORMULA.matcher(cell).matches() ? cell.substring(1) : cell;
    }

    @Override
    public void flush() throws IOException {
        csv.flush();
    }
}

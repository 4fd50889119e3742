package org.ibid.app.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.ibid.formats.table.SpreadsheetWriter;
import org.jspecify.annotations.Nullable;

/** Rows under a header, printed either aligned for a terminal or as CSV. */
final class Table {
    private static final String GAP = "  ";
    private static final int NARROWEST_PROSE = 16;

    private final List<Column> columns;
    private final List<Row> rows = new ArrayList<>();

    private enum Kind {
        NUMBER,
        KEY,
        PROSE
    }

    record Column(String header, Kind kind) {
        /** Aligned to the right. */
        static Column number(String header) {
            return new Column(header, Kind.NUMBER);
        }

        /** Never shortened, so that it can be copied. */
        static Column key(String header) {
            return new Column(header, Kind.KEY);
        }

        /** Shortened where the terminal is too narrow. */
        static Column prose(String header) {
            return new Column(header, Kind.PROSE);
        }
    }

    private record Row(List<Object> cells, String note) {}

    Table(Column... columns) {
        this.columns = List.of(columns);
    }

    /** Adds a row. A null cell is empty, and a fraction is rounded for the terminal but not for CSV. */
    Table row(@Nullable Object... cells) {
        rows.add(new Row(
                Arrays.stream(cells)
                        .<Object>map(cell -> Objects.requireNonNullElse(cell, ""))
                        .toList(),
                ""));
        return this;
    }

    /** Puts a line under the last row, for the terminal only. */
    Table note(String note) {
        rows.add(new Row(rows.removeLast().cells(), note));
        return this;
    }

    void printCsv(PrintWriter out) throws IOException {
        SpreadsheetWriter csv = new SpreadsheetWriter(out);
        csv.row(columns.stream()
                .map(column -> column.header().toLowerCase(Locale.ROOT))
                .toList());
        for (Row row : rows) {
            csv.row(row.cells().stream().map(String::valueOf).toList());
        }
        csv.flush();
    }

    void print(PrintWriter out) {
        List<String> header = columns.stream().map(Column::header).toList();
        List<List<String>> lines = rows.stream()
                .map(row -> row.cells().stream().map(Table::display).toList())
                .toList();
        int[] widths = widths(header, lines);
        String indent = " ".repeat(widths[0]) + GAP;
        out.println(align(header, widths));
        for (int row = 0; row < lines.size(); row++) {
            out.println(align(lines.get(row), widths));
            rows.get(row).note().lines().forEach(note -> out.println(indent + display(note)));
        }
    }

    private int[] widths(List<String> header, List<List<String>> lines) {
        int[] widths = header.stream().mapToInt(Terminal::width).toArray();
        for (List<String> line : lines) {
            Arrays.setAll(widths, column -> Math.max(widths[column], Terminal.width(line.get(column))));
        }
        int excess = Arrays.stream(widths).sum() + GAP.length() * (widths.length - 1) - Terminal.columns();
        for (int widest = widestProse(widths); excess > 0 && widest >= 0; widest = widestProse(widths)) {
            widths[widest]--;
            excess--;
        }
        return widths;
    }

    private int widestProse(int[] widths) {
        int widest = -1;
        for (int column = 0; column < widths.length; column++) {
            if (columns.get(column).kind() == Kind.PROSE
                    && widths[column] > (widest < 0 ? NARROWEST_PROSE : widths[widest])) {
                widest = column;
            }
        }
        return widest;
    }

    private String align(List<String> cells, int[] widths) {
        List<String> padded = new ArrayList<>();
        for (int column = 0; column < widths.length; column++) {
            String cell = Terminal.shorten(cells.get(column), widths[column]);
            String padding = " ".repeat(widths[column] - Terminal.width(cell));
            padded.add(columns.get(column).kind() == Kind.NUMBER ? padding + cell : cell + padding);
        }
        return String.join(GAP, padded).stripTrailing();
    }

    private static String display(Object cell) {
        if (cell instanceof Double || cell instanceof Float) {
            double value = ((Number) cell).doubleValue();
            String format = value == 0 || Math.abs(value) >= 1000 ? "%.0f" : Math.abs(value) < 0.001 ? "%.2e" : "%.3f";
            return String.format(Locale.ROOT, format, value);
        }
        return Terminal.printable(cell.toString()).replace('\n', ' ');
    }
}

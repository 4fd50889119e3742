package org.ibid.formats.table;

import java.util.List;

/** Receives the rows below a table's header. */
interface Rows {
    /** Takes a row that is not blank and has no more cells than the header. */
    void add(List<String> cells, long line);

    void finish();

    /** A cell as its author meant it, or the empty string if the row ends before it. */
    static String cell(List<String> cells, int column) {
        return column < cells.size() ? SpreadsheetWriter.unguard(cells.get(column)) : "";
    }
}

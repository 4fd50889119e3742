package org.ibid.formats.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ibid.formats.Body;
import org.ibid.formats.Document;
import org.ibid.formats.Entry;
import org.ibid.formats.Limits;
import org.ibid.formats.RecordSink;
import org.ibid.formats.SourceRecord;
import org.ibid.formats.fields.Export;
import org.ibid.formats.fields.Fields;
import org.ibid.formats.fields.Vocabulary;

/** A table with one citation in each row. Each run of rows with one citing id becomes a record, so none is held long. */
final class CitationRows implements Rows {
    private static final String CITED = "cited";

    private final Document document;
    private final RecordSink sink;
    private final int citingColumn;
    private final int citedColumn;
    private final List<Entry> references = new ArrayList<>();
    private final Export export;
    /** Optional columns such as cited_title, by the name of their field. */
    private final Map<String, Integer> descriptions = new HashMap<>();

    private String citing = "";

    CitationRows(Layout layout, Document document, RecordSink sink) {
        this.document = document;
        this.sink = sink;
        citingColumn = layout.citationColumns().getFirst();
        citedColumn = layout.citationColumns().getLast();
        export = new Export(document, sink);
        for (String column : layout.columns()) {
            if (column.startsWith(CITED) && layout.columns().indexOf(column) != citedColumn) {
                descriptions.put(
                        column.substring(CITED.length()), layout.columns().indexOf(column));
            }
        }
    }

    @Override
    public void add(List<String> cells, long line) {
        String from = Rows.cell(cells, citingColumn).strip();
        String to = Rows.cell(cells, citedColumn).strip();
        if (from.isEmpty() || to.isEmpty()) {
            sink.problem(document.problem(line, "the row has no " + (from.isEmpty() ? "citing" : "cited") + " id"));
            return;
        }
        if (!from.equals(citing) || references.size() >= Limits.REFERENCES) {
            endRun();
            citing = from;
        }
        references.add(descriptions.isEmpty() ? Entry.ofUserId(to) : described(to, cells, line));
    }

    private Entry described(String id, List<String> cells, long line) {
        var fields = new Fields(Vocabulary.WORDS);
        fields.put("id", id);
        descriptions.forEach((name, column) -> fields.put(name, Rows.cell(cells, column)));
        return export.entry(fields, line);
    }

    @Override
    public void finish() {
        endRun();
        if (citing.isEmpty()) {
            sink.advice(document.problem(0, "the file holds no citations"));
        }
    }

    private void endRun() {
        if (!references.isEmpty()) {
            sink.record(new SourceRecord(Entry.ofUserId(citing), "", references, Body.EMPTY));
            references.clear();
        }
    }
}

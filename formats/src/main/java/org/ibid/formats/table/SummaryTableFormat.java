package org.ibid.formats.table;

import java.util.stream.Stream;
import org.ibid.formats.Document;
import org.ibid.formats.Format;
import org.ibid.formats.RecordSink;

/** The tables of people and topics that Ibid exports beside the papers. They hold results, so importing skips them. */
public final class SummaryTableFormat implements Format {
    @Override
    public String name() {
        return "summary table";
    }

    @Override
    public boolean recognises(Document document) {
        return Stream.of("person,name,institutions,", "topic,label,share,").anyMatch(document.opening()::startsWith);
    }

    @Override
    public void read(Document document, RecordSink sink) {
        sink.advice(document.problem(0, "passed over, as it holds results and no papers"));
    }
}

package org.ibid.formats;

import java.util.ArrayList;
import java.util.List;

/** A sink that keeps everything, for input that is known to be small. */
public record Records(List<SourceRecord> records, List<Problem> problems, List<Problem> advice) implements RecordSink {
    public Records() {
        this(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }

    @Override
    public void record(SourceRecord record) {
        records.add(record);
    }

    @Override
    public void problem(Problem problem) {
        problems.add(problem);
    }

    @Override
    public void advice(Problem note) {
        advice.add(note);
    }
}

package org.ibid.engine.store;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.ibid.api.source.Holdings;
import org.ibid.api.source.ImportReport;
import org.ibid.api.source.Notice;
import org.ibid.formats.Problem;

/** What an import has met so far. Many threads may add to it. */
final class Tally {
    private static final Comparator<Notice> BY_PLACE =
            Comparator.comparing(Notice::file).thenComparingLong(Notice::line).thenComparing(Notice::message);

    private final List<Notice> problems = new ArrayList<>();
    private final List<Notice> advice = new ArrayList<>();
    private int read;
    private int skipped;
    private int unchanged;
    private int replaced;
    private long records;
    private long problemCount;

    static Notice notice(Problem problem) {
        return new Notice(problem.source(), problem.line(), problem.cause());
    }

    synchronized void documentGave(long recordCount) {
        records += recordCount;
        if (recordCount > 0) {
            read++;
        } else {
            skipped++;
        }
    }

    synchronized void unreadable(Problem problem) {
        skipped++;
        problems(List.of(notice(problem)), 1);
    }

    synchronized void unchanged() {
        unchanged++;
    }

    synchronized void replaced() {
        replaced++;
    }

    synchronized void problems(Collection<Notice> listed, long count) {
        problems.addAll(listed);
        problemCount += count;
    }

    synchronized void advice(Problem remark) {
        advice.add(notice(remark));
    }

    synchronized boolean hasRecords() {
        return records > 0;
    }

    synchronized ImportReport report(Holdings holdings) {
        problems.sort(BY_PLACE);
        advice.sort(BY_PLACE);
        return new ImportReport(read, skipped, unchanged, replaced, records, problemCount, problems, advice, holdings);
    }
}

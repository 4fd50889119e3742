package org.ibid.app;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Objects;
import org.ibid.api.WorkSummary;
import org.ibid.api.draft.Conflict;
import org.ibid.api.draft.Reviewers;
import org.ibid.formats.table.SpreadsheetWriter;

/** Reviewers as a spreadsheet, for the command line and the explorer. */
public final class ReviewerCsv {
    private static final List<String> HEADER = List.of(
            "draft",
            "id",
            "name",
            "score",
            "influence",
            "last_active",
            "conflicts",
            "evidence",
            "institutions",
            "reason",
            "papers");

    private ReviewerCsv() {}

    /** One row for each reviewer of each draft. */
    public static void write(List<Reviewers> answers, Writer out) throws IOException {
        var csv = new SpreadsheetWriter(out);
        csv.row(HEADER);
        for (Reviewers answer : answers) {
            for (Reviewers.Reviewer reviewer : answer.reviewers()) {
                csv.row(List.of(
                        answer.draft().name(),
                        reviewer.person().id(),
                        reviewer.person().name(),
                        String.valueOf(reviewer.score()),
                        String.valueOf(reviewer.influence()),
                        Objects.toString(reviewer.lastActive(), "unknown"),
                        reviewer.verdict(),
                        reviewer.conflicts().stream().map(Conflict::describe).collect(joining("; ")),
                        String.join("; ", reviewer.institutions()),
                        reviewer.reason(),
                        reviewer.papers().stream().map(ReviewerCsv::describe).collect(joining("; "))));
            }
        }
        csv.flush();
    }

    /** A reviewer's paper: its title and year. */
    public static String describe(WorkSummary paper) {
        return paper.title() + (paper.year() == null ? "" : " (" + paper.year() + ")");
    }
}

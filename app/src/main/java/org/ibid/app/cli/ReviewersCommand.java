package org.ibid.app.cli;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.ibid.Workspace;
import org.ibid.api.draft.Conflict;
import org.ibid.api.draft.ReviewerOptions;
import org.ibid.api.draft.Reviewers;
import org.ibid.api.draft.Reviewers.Reviewer;
import org.ibid.app.Json;
import org.ibid.app.ReviewerCsv;
import org.ibid.app.cli.Table.Column;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "reviewers", description = "List people who could review a draft, with evidence and conflicts.")
final class ReviewersCommand extends DraftCommand {

    @Option(names = "--block", paramLabel = "NAMES", description = "People to flag, as in \"Jane Doe; Roe, Kim\".")
    private List<String> blocked = new ArrayList<>();

    @Option(
            names = "--coauthor-years",
            paramLabel = "N",
            description = "Flag joint works of the workspace's last N years (default: ${DEFAULT-VALUE}).")
    private int coauthorYears = ReviewerOptions.DEFAULTS.coauthorYears();

    @Override
    void run(Workspace workspace) throws IOException {
        var options =
                new ReviewerOptions(top.orElse(ReviewerOptions.DEFAULTS.top()), authors(), blocked, coauthorYears);
        List<Reviewers> answers = answer(draft -> workspace.drafts().reviewers(draft, options, progress()));
        answers.forEach(answer -> warnAbout(answer.draft(), answer.warnings()));
        if (format() == OutputFormat.CSV) {
            ReviewerCsv.write(answers, out());
            return;
        }
        for (Reviewers answer : answers) {
            if (format() == OutputFormat.JSON) {
                out().println(Json.write(answer));
            } else {
                show(answer);
            }
        }
    }

    private void show(Reviewers answer) {
        heading(answer.draft(), "Reviewers for");
        if (answer.proposed().isEmpty() && !answer.flagged().isEmpty()) {
            say("Everyone listed has a conflict.");
        } else {
            table(answer, answer.proposed()).print(out());
        }
        say("");
        if (!answer.flagged().isEmpty()) {
            say("Set aside for a conflict");
            table(answer, answer.flagged()).print(out());
            say("");
        }
    }

    private static Table table(Reviewers answer, List<Reviewer> reviewers) {
        var table = new Table(
                Column.number("#"),
                Column.number("Score"),
                Column.key("Name"),
                Column.number("Influence"),
                Column.number("Last active"),
                Column.key("Conflicts"),
                Column.key("Id"));
        // Without authors every check is unknown for one reason, which a warning gives once.
        boolean hasAuthors = !answer.draft().authors().isEmpty();
        int rank = 0;
        for (Reviewer reviewer : reviewers) {
            Stream<String> evidence = Stream.concat(
                    reviewer.conflicts().stream()
                            .filter(conflict -> hasAuthors || conflict.status() == Conflict.Status.FOUND)
                            .map(Conflict::describe),
                    reviewer.papers().stream().map(paper -> "- " + ReviewerCsv.describe(paper)));
            table.row(
                            ++rank,
                            reviewer.score(),
                            reviewer.person().name(),
                            reviewer.influence(),
                            Objects.requireNonNullElse(reviewer.lastActive(), "unknown"),
                            reviewer.verdict(),
                            reviewer.person().id())
                    .note(reviewer.reason() + "\n" + evidence.collect(joining("\n")));
        }
        return table;
    }
}

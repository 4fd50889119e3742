package org.ibid.app.cli;

import static org.ibid.api.InvalidOptionException.require;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.ibid.Recommendations;
import org.ibid.Workspace;
import org.ibid.api.IbidException;
import org.ibid.api.related.Method;
import org.ibid.api.related.RelatedQuery;
import org.ibid.api.related.RelatedWorks;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "related", description = "List the works most related to some seeds, each with its reason.")
final class RelatedCommand extends ResultCommand {
    @Option(
            names = "--method",
            paramLabel = "METHOD",
            description = "blend (default), cocitation, coupling, neumann, laplacian or pagerank.")
    private Method method = Method.BLEND;

    @Option(
            names = "--importance",
            paramLabel = "0..1",
            description = "From related (0) to important (1), for blend and neumann (default 0.5) and laplacian (0).")
    private @Nullable Double importance;

    @Option(
            names = "--beta",
            paramLabel = "B",
            description = "The β of neumann or laplacian, or the damping of pagerank.")
    private @Nullable Double beta;

    @Mixin
    private RelatedFlags flags;

    @Option(
            names = "--queries",
            paramLabel = "FILE",
            description = "Answer each line of this file in turn, as seed ids with spaces between them.")
    private @Nullable Path queries;

    @Mixin
    private TopOption top;

    @Override
    boolean listsWorks() {
        return queries == null;
    }

    @Override
    void run(Workspace workspace) throws IOException {
        if (queries != null) {
            answerEach(workspace, queries);
            return;
        }
        RelatedWorks answer = workspace.recommendations().related(complete(flags.query()));
        answer.warnings().forEach(this::warn);
        WorkLists.print(this, workspace, answer, answer.results());
    }

    private void answerEach(Workspace workspace, Path file) throws IOException {
        require(!flags.hasSeeds(), "Give seeds or --queries, not both.");
        List<List<String>> lines = Recommendations.readSeedLists(file);
        Iterator<RelatedWorks> answers = workspace
                .recommendations()
                .relatedForEach(lines.stream()
                        .map(seeds -> complete(flags.query(seeds)))
                        .toList())
                .iterator();
        var csv = new Table(
                Table.Column.key("query"),
                Table.Column.key("id"),
                Table.Column.prose("title"),
                Table.Column.number("year"),
                Table.Column.number("score"),
                Table.Column.prose("reason"));
        Set<String> warned = new HashSet<>();
        int unanswered = 0;
        for (List<String> seeds : lines) {
            String line = String.join(" ", seeds);
            RelatedWorks answer = answers.next();
            answer.warnings().stream().filter(warned::add).forEach(this::warn);
            unanswered += answer.seeds().isEmpty() ? 1 : 0;
            if (format() == OutputFormat.CSV) {
                answer.results()
                        .forEach(result -> csv.row(
                                line,
                                result.work().id(),
                                result.work().title(),
                                result.work().year(),
                                result.score(),
                                result.reason()));
            } else {
                WorkLists.print(this, workspace, answer, answer.results(), () -> printUnder(line, answer));
            }
        }
        if (format() == OutputFormat.CSV) {
            csv.printCsv(out());
        }
        if (unanswered > 0) {
            throw new IbidException(unanswered + " of " + lines.size() + " queries had no known seed.");
        }
    }

    private void printUnder(String heading, RelatedWorks answer) {
        say(heading);
        WorkLists.table(answer.results()).print(out());
        say("");
    }

    private RelatedQuery complete(RelatedQuery.Builder query) {
        return query.method(method)
                .importance(importance)
                .beta(beta)
                .top(top.orElse(RelatedQuery.DEFAULT_TOP))
                .build();
    }
}

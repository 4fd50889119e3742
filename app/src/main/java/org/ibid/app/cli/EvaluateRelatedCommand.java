package org.ibid.app.cli;

import java.io.IOException;
import java.util.List;
import org.ibid.Workspace;
import org.ibid.api.rank.RankingEvaluation;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "related",
        description =
                "Hide the latest papers, and test how well each method finds their references from three of them.")
final class EvaluateRelatedCommand extends ResultCommand {
    @Mixin
    private EvaluationFlags flags;

    @Override
    void run(Workspace workspace) throws IOException {
        RankingEvaluation evaluation = workspace.recommendations().evaluate(flags.options(), progress());
        print(
                evaluation,
                () -> EvaluationTables.flat(List.of(evaluation)),
                () -> EvaluationTables.print(evaluation, out()));
    }
}

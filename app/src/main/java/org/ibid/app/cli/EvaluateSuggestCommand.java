package org.ibid.app.cli;

import java.io.IOException;
import java.util.List;
import org.ibid.Workspace;
import org.ibid.api.rank.RankingEvaluation;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "suggest",
        description =
                "Hide the latest papers, treat them as drafts, and test the suggested works, authors and reviewers.")
final class EvaluateSuggestCommand extends ResultCommand {
    @Mixin
    private EvaluationFlags flags;

    record Result(List<RankingEvaluation> evaluations) {}

    @Override
    void run(Workspace workspace) throws IOException {
        List<RankingEvaluation> evaluations = workspace.drafts().evaluate(flags.options(), progress());
        print(new Result(evaluations), () -> EvaluationTables.flat(evaluations), () -> {
            for (RankingEvaluation evaluation : evaluations) {
                EvaluationTables.print(evaluation, out());
                say("");
            }
        });
    }
}

package org.ibid.app.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import org.ibid.api.rank.Estimate;
import org.ibid.api.rank.RankingEvaluation;
import org.ibid.app.cli.Table.Column;
import org.jspecify.annotations.Nullable;

/** Prints tests of rankings. */
final class EvaluationTables {
    private EvaluationTables() {}

    /** One row of plain numbers for each job and method, for CSV. */
    static Table flat(List<RankingEvaluation> evaluations) {
        var table = new Table(
                Column.key("job"),
                Column.key("method"),
                Column.number("depth"),
                Column.number("recall"),
                Column.number("recall_margin"),
                Column.number("precision"),
                Column.number("precision_margin"),
                Column.number("mrr"),
                Column.number("mrr_margin"),
                Column.number("rare_recall"),
                Column.number("rare_recall_margin"));
        for (RankingEvaluation evaluation : evaluations) {
            for (RankingEvaluation.Row row : evaluation.methods()) {
                Estimate rare = row.rareRecall();
                table.row(
                        evaluation.job(),
                        row.method(),
                        evaluation.depth(),
                        row.recall().mean(),
                        row.recall().margin(),
                        row.precision().mean(),
                        row.precision().margin(),
                        row.mrr().mean(),
                        row.mrr().margin(),
                        rare == null ? null : rare.mean(),
                        rare == null ? null : rare.margin());
            }
        }
        return table;
    }

    /** One job's results under a heading, for the terminal. */
    static void print(RankingEvaluation evaluation, PrintWriter out) {
        String hidden = evaluation.year() == null
                ? "a random fifth of the papers, since their years allow no split"
                : "the papers of " + evaluation.year() + " and later";
        out.println(
                evaluation.job() + ": " + evaluation.queries() + " queries from " + hidden + ", with 95% intervals");
        var table = new Table(
                Column.key("Method"),
                Column.number("Recall@" + evaluation.depth()),
                Column.number("Precision@" + evaluation.depth()),
                Column.number("MRR"),
                Column.number("Recall, rarely cited"));
        for (RankingEvaluation.Row row : evaluation.methods()) {
            table.row(row.method(), text(row.recall()), text(row.precision()), text(row.mrr()), text(row.rareRecall()));
        }
        table.print(out);
    }

    private static String text(@Nullable Estimate estimate) {
        return estimate == null ? "" : String.format(Locale.ROOT, "%.3f ± %.3f", estimate.mean(), estimate.margin());
    }
}

package org.ibid.api.rank;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How well the blend and its baselines find what hidden papers cite.
 *
 * @param year the first hidden year, or null where the years allow no split and a random fifth was hidden
 * @param depth the length of the list that recall and precision are measured on
 */
public record RankingEvaluation(String job, @Nullable Integer year, int queries, int depth, List<Row> methods) {
    public RankingEvaluation {
        methods = List.copyOf(methods);
    }

    /**
     * One ranking's results.
     *
     * @param mrr the mean reciprocal rank of the first target, which counts as 0 past rank 100
     * @param rareRecall recall of the rarely cited targets alone, or null where there are none
     */
    public record Row(
            String method,
            Estimate recall,
            Estimate precision,
            Estimate mrr,
            @Nullable Estimate rareRecall) {}
}

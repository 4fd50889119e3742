package org.ibid.api.topic;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Held-out scores of topic models.
 *
 * @param measure the name of the scores
 * @param testPapers over all folds together
 */
public record ExperimentResult(
        String measure,
        TrainOptions training,
        int testPapers,
        List<Row> results,
        List<Windows> windows,
        List<String> warnings) {
    public ExperimentResult {
        results = List.copyOf(results);
        windows = List.copyOf(windows);
        warnings = List.copyOf(warnings);
    }

    /**
     * One score of one model.
     *
     * @param cutoff the K of Precision@K
     * @param deviation the standard deviation over the folds
     * @param folds the score in each; the folds are the same for all models, so their scores can be paired
     */
    public record Row(
            String model, int topics, @Nullable Integer cutoff, double mean, double deviation, List<Double> folds) {
        public Row {
            folds = List.copyOf(folds);
        }
    }

    /**
     * The lengths of a model's dynamic windows, over all folds.
     *
     * @param oneSentence the part that are the citing sentence alone
     */
    public record Windows(int topics, double oneSentence, double meanSentences) {}
}

package org.ibid.api.topic;

import static org.ibid.api.InvalidOptionException.require;

import java.util.List;

/**
 * What to compare in a four-fold experiment on topic models.
 *
 * @param topics the numbers of topics to try, of which {@link TrainOptions#AUTOMATIC} suits the corpus
 * @param training for every fit, apart from its model, window and number of topics; its seed also draws the folds
 */
public record ExperimentOptions(List<ModelVariant> models, List<Integer> topics, TrainOptions training) {
    /** Kataria et al. sample for 1,000 sweeps, and take their ten samples from 100 more. */
    private static final int PAPER_SWEEPS = 1100;

    private static final int PAPER_TOPICS = 100;

    public ExperimentOptions {
        models = models.stream().distinct().toList();
        topics = topics.stream().distinct().sorted().toList();
        require(!models.isEmpty() && !topics.isEmpty(), "An experiment needs a model and a number of topics.");
        // A number of topics that training would refuse is refused now.
        topics.forEach(training::withTopics);
    }

    /** The five models of Kataria et al., trained as {@code train} trains them. */
    public static ExperimentOptions defaults() {
        return new ExperimentOptions(
                List.of(ModelVariant.ATM, ModelVariant.ALT, ModelVariant.CAT, ModelVariant.FIXED, ModelVariant.DYNAMIC),
                List.of(TrainOptions.AUTOMATIC),
                TrainOptions.defaults());
    }

    public ExperimentOptions withModels(List<ModelVariant> models) {
        return new ExperimentOptions(models, topics, training);
    }

    public ExperimentOptions withTopics(List<Integer> topics) {
        return new ExperimentOptions(models, topics, training);
    }

    public ExperimentOptions withTraining(TrainOptions training) {
        return new ExperimentOptions(models, topics, training);
    }

    /** The settings of Kataria et al.: 100 topics, fixed priors, sampled credit and 1,100 sweeps. */
    public ExperimentOptions withPaperSettings() {
        return withTopics(List.of(PAPER_TOPICS))
                .withTraining(training.withPriors(PriorChoice.FIXED)
                        .withCredit(Credit.SAMPLED)
                        .withIterations(PAPER_SWEEPS));
    }
}

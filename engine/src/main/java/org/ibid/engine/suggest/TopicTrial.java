package org.ibid.engine.suggest;

import java.util.function.IntToDoubleFunction;
import org.ibid.api.Progress;
import org.ibid.api.topic.TrainOptions;
import org.ibid.core.graph.SparseVector;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.topic.TopicModel;
import org.ibid.engine.topic.training.Trainer;

/**
 * Features from a topic model, which only an ablation adds. They gain too little on the corpora measured so far, so
 * suggestions do without them, and this lets users check that on their own.
 */
final class TopicTrial {
    private static final TrainOptions OPTIONS =
            TrainOptions.defaults().withTopics(100).withIterations(100);
    private static final double FLOOR = 1e-4;

    private final TopicModel model;

    /** Trains a model on what the literature shows. */
    TopicTrial(Literature past, Progress progress) {
        model = Trainer.train(past, OPTIONS, progress);
    }

    /** Adds P(work | the draft's topics), and the nearest papers' votes weighted by the overlap of their topics. */
    void addToWorks(Features works, Library library, Query query, TextMatch text) {
        double[] mixture = model.foldIn(query.summary());
        IntToDoubleFunction cited = model.citedWorks(mixture);
        SparseVector votes = library.graph()
                .citedBy(text.neighbours()
                        .map((paper, weight) -> weight * Math.pow(overlap(mixture, model.mixture(paper)), 4)));
        works.add("topic.cited", work -> Scores.log(cited.applyAsDouble(work), FLOOR))
                .add("topic.votes", work -> Scores.log(votes.get(work), TextMatch.VOTE_FLOOR / 4));
    }

    /** Adds P(cited person | the draft's topics). */
    void addToAuthors(Features authors, Query query) {
        IntToDoubleFunction cited = model.citedPeople(model.foldIn(query.summary()));
        authors.add("topic.cited", person -> Scores.log(cited.applyAsDouble(person), FLOOR));
    }

    /** Adds the overlap of the draft's topics with those that a person wrote on. */
    void addToReviewers(Features reviewers, Query query) {
        double[] mixture = model.foldIn(query.summary());
        reviewers.add("topic.interest", person -> overlap(mixture, model.theta(person)));
    }

    /** The Bhattacharyya coefficient, Σ √(pₖ qₖ). */
    private static double overlap(double[] these, double[] those) {
        double sum = 0;
        for (int topic = 0; topic < these.length; topic++) {
            sum += Math.sqrt(these[topic] * those[topic]);
        }
        return sum;
    }
}

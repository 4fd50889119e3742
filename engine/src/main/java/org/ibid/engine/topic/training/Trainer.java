package org.ibid.engine.topic.training;

import org.ibid.api.Progress;
import org.ibid.api.topic.TrainOptions;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.topic.TopicModel;

/** Trains topic models. */
public final class Trainer {
    private Trainer() {}

    /** Trains a model in memory, and saves nothing. It sees only what the literature shows. */
    @SuppressWarnings("DoNotCallSuggester")
    public static TopicModel train(Literature literature, TrainOptions options, Progress progress) {
        throw new UnsupportedOperationException();
    }
}

package org.ibid.engine.topic.training;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.ibid.api.Progress;
import org.ibid.api.topic.ModelInfo;
import org.ibid.api.topic.TrainOptions;
import org.ibid.api.topic.TrainResult;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.topic.ModelStore;
import org.ibid.engine.topic.TopicModel;

/** Trains topic models. */
public final class Trainer {
    private static final Duration CHECKPOINT_INTERVAL = Duration.ofSeconds(5);

    private Trainer() {}

    /** Trains a model in memory, and saves nothing. It sees only what the literature shows. */
    public static TopicModel train(Literature literature, TrainOptions options, Progress progress) {
        TrainingText text = Venue.LOCAL.read(literature, options, progress);
        var input = new SamplerInput(
                literature,
                text,
                TrainingPlan.of(options, text, literature.corpus()).options());
        return new TopicModel(new FittedModel(input, fit(input, progress)), literature, Map.of());
    }

    /** Samples in memory, with no checkpoints. */
    public static Fit fit(SamplerInput input, Progress progress) {
        return SamplingRun.fit(input, Checkpoints.NONE, progress);
    }

    /**
     * Trains a workspace's model, going on from where the same job was interrupted, and then replaces the old one. The
     * caller holds the workspace's lock for training.
     */
    public static TrainResult trainAndSave(
            Literature literature, TrainOptions options, ModelStore models, Progress progress) throws IOException {
        return trainAndSave(literature, options, models, Venue.LOCAL, progress);
    }

    /** The same, wherever a venue keeps the words. */
    public static TrainResult trainAndSave(
            Literature literature, TrainOptions options, ModelStore models, Venue venue, Progress progress)
            throws IOException {

        models.requireReplaceable();
        TrainingText text = venue.read(literature, options, progress);
        TrainingPlan plan = TrainingPlan.of(options, text, literature.corpus());
        var input = new SamplerInput(literature, text, plan.options(), venue);
        var checkpoints = new CheckpointFile(models.workspace(), input, CHECKPOINT_INTERVAL);
        Fit fit = SamplingRun.fit(input, checkpoints, progress);
        var model = new FittedModel(input, fit);
        models.save(model);
        checkpoints.delete();
        ModelInfo info = model.header().info();

        return new TrainResult(
                info, info.tokens(), fit.sweeps(), fit.resumedFrom(), fit.seconds(), List.of(), plan.warnings());
    }
}

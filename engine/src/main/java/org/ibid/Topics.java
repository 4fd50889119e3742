package org.ibid;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ibid.api.IbidException;
import org.ibid.api.InvalidOptionException;
import org.ibid.api.Progress;
import org.ibid.api.topic.AuthorProfile;
import org.ibid.api.topic.ExperimentOptions;
import org.ibid.api.topic.ExperimentResult;
import org.ibid.api.topic.TopicDetails;
import org.ibid.api.topic.TopicOverview;
import org.ibid.api.topic.TrainOptions;
import org.ibid.api.topic.TrainResult;
import org.ibid.engine.disk.AtomicFile;
import org.ibid.engine.disk.WriterLock;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.rank.Rankers;
import org.ibid.engine.rank.RankingJob;
import org.ibid.engine.related.RelatedJob;
import org.ibid.engine.search.Resolver;
import org.ibid.engine.search.SearchIndexes;
import org.ibid.engine.store.Store;
import org.ibid.engine.suggest.DraftJobs;
import org.ibid.engine.topic.ModelStore;
import org.ibid.engine.topic.evaluation.AuthorsProtocol;
import org.ibid.engine.topic.evaluation.CrossValidation;
import org.ibid.engine.topic.evaluation.ExperimentPlot;
import org.ibid.engine.topic.evaluation.PerplexityProtocol;
import org.ibid.engine.topic.report.AuthorReport;
import org.ibid.engine.topic.report.TopicReports;
import org.ibid.engine.topic.training.Trainer;

/**
 * Trains the workspace's topic model and reads it. Wherever a method takes {@code top}, each list holds at most so many,
 * and 0 lifts the limit.
 */
public final class Topics {
    private final Store store;
    private final SearchIndexes indexes;
    private final ModelStore models;
    private final Rankers rankers;

    Topics(Store store, SearchIndexes indexes, ModelStore models, Rankers rankers) {
        this.store = store;
        this.indexes = indexes;
        this.models = models;
        this.rankers = rankers;
    }

    /**
     * Trains a model, replaces the old one with it, and fits the rankings to this workspace. It waits for any other
     * training to end, and goes on from the checkpoint of an interrupted run with the same options.
     */
    public TrainResult train(TrainOptions options, Progress progress) {
        return train(literature -> Trainer.trainAndSave(literature, options, models, progress), progress);
    }

    /** Trains and saves a model, here or on a cluster. */
    interface Training {
        TrainResult run(Literature literature) throws IOException;
    }

    TrainResult train(Training training, Progress progress) {
        // Before the lock, which would create the folder of a workspace that is not there.
        store.literature();
        try (var _ = WriterLock.acquire(store.directory(), "training", progress)) {
            Literature literature = store.literature();
            TrainResult result = training.run(literature);
            List<RankingJob> jobs = new ArrayList<>(List.of(new RelatedJob(indexes)));
            jobs.addAll(DraftJobs.refitted(indexes));
            return result.withRefits(rankers.refit(literature, jobs, progress));
        } catch (IOException e) {
            throw new IbidException("Training failed, and any earlier model is as it was. " + e.getMessage(), e);
        }
    }

    /** Whether there is a model, stale or not. */
    public boolean isTrained() {
        return models.find(store.literature()).isPresent();
    }

    /** Every topic, with its words and people. */
    public TopicOverview overview(int top) {
        return new TopicReports(models.require(store.literature()), limit(top)).overview();
    }

    /**
     * One topic, with its papers and cited works as well.
     *
     * @throws org.ibid.api.NotFoundException if the model has no such topic
     */
    public TopicDetails topic(int topic, int top) {
        return new TopicReports(models.require(store.literature()), limit(top)).details(topic);
    }

    /** Labels a topic in every result, until training gives other topics. A blank name gives it back its words. */
    public void rename(int topic, String name) {
        try {
            models.rename(store.literature(), topic, name);
        } catch (IOException e) {
            throw new IbidException("Cannot save the topic's name: " + e.getMessage(), e);
        }
    }

    /**
     * The person with this id or name. Of several namesakes it is the most prominent, and the profile lists the others.
     *
     * @throws org.ibid.api.NotFoundException with the nearest names, if there is nobody
     */
    public AuthorProfile author(String nameOrId, int top) {
        Literature literature = store.literature();
        Resolver resolver = indexes.resolver(literature);
        int[] people = resolver.people(nameOrId);
        int person = people.length > 0 ? people[0] : resolver.person(nameOrId);
        return new AuthorReport(literature, person, limit(top))
                .profile(models.find(literature), Arrays.stream(people).skip(1).toArray());
    }

    /** Compares models on held-out words, by the protocol of Kataria et al. The saved model plays no part. */
    public ExperimentResult evaluatePerplexity(ExperimentOptions options, Progress progress) {
        return CrossValidation.run(store.literature(), new PerplexityProtocol(), options, progress);
    }

    /** Compares models that have citations, and the most-cited baseline, on held-out cited authors. */
    public ExperimentResult evaluateAuthors(ExperimentOptions options, Progress progress) {
        return CrossValidation.run(store.literature(), new AuthorsProtocol(), options, progress);
    }

    /** Draws an experiment's result as an SVG file. */
    public void plot(ExperimentResult result, Path file) {
        try {
            AtomicFile.write(file, ExperimentPlot.svg(result));
        } catch (IOException e) {
            throw new IbidException("Cannot write " + file + ": " + e.getMessage(), e);
        }
    }

    private static int limit(int top) {
        InvalidOptionException.require(top >= 0, "A list's limit must be positive, or 0 for none.");
        return top;
    }
}

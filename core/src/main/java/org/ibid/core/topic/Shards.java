package org.ibid.core.topic;

import org.jspecify.annotations.Nullable;

/** All the {@link Shard}s of a corpus, wherever they run. Positions are those of the whole corpus. */
public interface Shards {
    /** The sum of the shards' counts. */
    Counts counts();

    /** Has every shard sweep against the given counts, and returns them with all the changes added. */
    Counts sweep(Counts counts, Priors priors, int sweep);

    /** The sum of the shards' {@link Shard#topicsOf}. */
    TopicCounts topicsOf(Spans spans);

    void replaceWindows(Spans windows);

    Assignments assignments();

    /** Puts the shards somewhere. */
    interface Factory {
        /** Makes a shard for each {@link Partition}, from the given assignments or else from random ones. */
        Shards create(TrainingData data, @Nullable Assignments assignments, int topicCount, SamplerOptions options);
    }
}

package org.ibid.core.topic;

import org.jspecify.annotations.Nullable;

/** All the {@link Shard}s of a corpus, wherever they run. Positions are those of the whole corpus. */
public interface Shards {
    /** Puts the shards in this JVM. */
    Factory ON_THREADS = ThreadShards::new;

    /** The sum of the shards' counts. */
    Counts counts();

    /** Has every shard sweep against the counts, and then adds up their changes. */
    void sweep(Priors priors, int sweep);

    /** The sum of the shards' {@link Shard#topicsOf}. */
    TopicCounts topicsOf(Spans spans);

    void replaceWindows(Spans windows);

    /**
     * The assignments after so many sweeps. Shards on other machines store theirs, and return none; their
     * {@link Factory} finds them again by the sweep.
     */
    Assignments snapshot(int sweeps);

    /** Puts the shards somewhere. */
    interface Factory {
        /** Makes a shard for each {@link Partition}, from a snapshot or else from random assignments. */
        Shards create(TrainingData data, @Nullable ChainState from, int topicCount, SamplerOptions options);
    }
}

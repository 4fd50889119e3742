package org.ibid.api.cluster;

import static org.ibid.api.InvalidOptionException.require;

import org.ibid.api.topic.TrainOptions;
import org.jspecify.annotations.Nullable;

/**
 * How training is spread over a cluster.
 *
 * @param folder where every executor can read the papers and write checkpoints; null means inside the workspace
 * @param partitions it takes the place of {@link TrainOptions#threads}; {@link TrainOptions#AUTOMATIC} is one a core
 */
public record ShardOptions(@Nullable String folder, int partitions) {
    public ShardOptions {
        require(folder == null || !folder.isBlank(), "--shards takes a folder.");
        require(
                partitions >= 0 && partitions <= TrainOptions.MOST_THREADS,
                "The number of partitions must be from 1 to " + TrainOptions.MOST_THREADS + ".");
    }

    public static ShardOptions defaults() {
        return new ShardOptions(null, TrainOptions.AUTOMATIC);
    }
}

package org.ibid.core.topic;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Shards in this JVM, which work in parallel. */
final class ThreadShards implements Shards {
    private final List<Partition> partitions;
    private final List<Shard> shards;
    private final int entryCount;
    private final int topicCount;
    private final SamplerOptions options;

    ThreadShards(TrainingData data, @Nullable ChainState from, int topicCount, SamplerOptions options) {
        if (from != null) {
            from.assignments().requireFit(data, topicCount);
        }
        this.topicCount = topicCount;
        this.options = options;
        entryCount = data.entryCount();
        partitions = Partition.split(data, options.threads());
        shards = new ArrayList<>(inParallel(index -> {
            TrainingData own = partitions.get(index).data();
            Assignments start = from == null
                    ? Assignments.random(own, topicCount, Shard.seed(options.seed(), 0, index))
                    : partitions.get(index).extract(from.assignments());
            return new Shard(own, start, topicCount, options.exact());
        }));
    }

    @Override
    public Counts counts() {
        return Counts.sum(inParallel(index -> shards.get(index).counts()));
    }

    @Override
    public Counts sweep(Counts counts, Priors priors, int sweep) {
        List<Counts> terms = new ArrayList<>(inParallel(
                index -> shards.get(index).sweep(counts, priors, Shard.seed(options.seed(), sweep, index))));
        terms.add(counts);
        return Counts.sum(terms);
    }

    @Override
    public TopicCounts topicsOf(Spans spans) {
        return TopicCounts.sum(inParallel(
                index -> shards.get(index).topicsOf(partitions.get(index).clip(spans))));
    }

    @Override
    public void replaceWindows(Spans windows) {
        List<TrainingData> moved = inParallel(index ->
                shards.get(index).data().withWindows(partitions.get(index).ownWindows(windows)));
        List<Assignments> kept = inParallel(index -> shards.get(index).assignments());
        // The old shards go first, so that the heap need not hold both.
        shards.clear();
        shards.addAll(inParallel(index -> new Shard(moved.get(index), kept.get(index), topicCount, options.exact())));
    }

    @Override
    public Assignments snapshot(int sweeps) {
        Assignments all = Assignments.blank(entryCount);
        IntStream.range(0, shards.size())
                .parallel()
                .forEach(index -> partitions.get(index).insert(shards.get(index).assignments(), all));
        return all;
    }

    private <T> List<T> inParallel(IntFunction<T> task) {
        return IntStream.range(0, partitions.size()).parallel().mapToObj(task).toList();
    }
}

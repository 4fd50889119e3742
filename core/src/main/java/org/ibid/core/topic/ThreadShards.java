package org.ibid.core.topic;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Shards in this JVM, which work in parallel. */
final class ThreadShards implements Shards {
    private final List<Partition> partitions;
    private final List<Shard> shards;

    /** Those of the words, the owners and the targets. */
    private final List<SharedRows> tables = new ArrayList<>();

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
        share();
    }

    private void share() {
        for (Function<Tables, CountTable> table :
                List.<Function<Tables, CountTable>>of(Tables::words, Tables::owners, Tables::cited)) {
            tables.add(new SharedRows(
                    shards.stream().map(Shard::tables).map(table).toList(), topicCount, Kernel.fastest()));
        }
        merge();
    }

    private void merge() {
        forEachInParallel(index -> tables.forEach(table -> table.merge(index, shards.size())));
    }

    @Override
    public Counts counts() {
        return new Counts(
                tables.get(0).counts(), tables.get(1).counts(), tables.get(2).counts());
    }

    @Override
    public void sweep(Priors priors, int sweep) {
        forEachInParallel(index -> shards.get(index).sweep(priors, Shard.seed(options.seed(), sweep, index)));
        merge();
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
        tables.clear();
        shards.addAll(inParallel(index -> new Shard(moved.get(index), kept.get(index), topicCount, options.exact())));
        share();
    }

    @Override
    public Assignments snapshot(int sweeps) {
        Assignments all = Assignments.blank(entryCount);
        forEachInParallel(
                index -> partitions.get(index).insert(shards.get(index).assignments(), all));
        return all;
    }

    private void forEachInParallel(IntConsumer task) {
        IntStream.range(0, partitions.size()).parallel().forEach(task);
    }

    private <T> List<T> inParallel(IntFunction<T> task) {
        return IntStream.range(0, partitions.size()).parallel().mapToObj(task).toList();
    }
}

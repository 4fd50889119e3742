package org.ibid.spark;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.Function2;
import org.apache.spark.broadcast.Broadcast;
import org.ibid.core.corpus.IntLists;
import org.ibid.core.topic.Assignments;
import org.ibid.core.topic.Counts;
import org.ibid.core.topic.Partition;
import org.ibid.core.topic.Priors;
import org.ibid.core.topic.Shard;
import org.ibid.core.topic.Shards;
import org.ibid.core.topic.Spans;
import org.ibid.core.topic.TopicCounts;
import org.ibid.engine.topic.training.Coherence;
import org.jspecify.annotations.Nullable;

/** Shards on executors. A sweep is one Spark job: the counts go out, and their changes come back. */
final class SparkShards implements Shards {
    /** The driver adds up so many shards' counts itself. Executors add up more, at the price of a shuffle. */
    private static final int MOST_TERMS = 8;

    private final JavaSparkContext spark;
    private final List<Partition> partitions;
    private final JavaRDD<Resident> residents;
    private final StoredAssignments.Run checkpoints;
    private final long seed;
    private @Nullable Counts counts;
    private int changes;
    private int saved;

    /** @param saved the sweep of the checkpoint that the residents start from */
    SparkShards(
            JavaSparkContext spark,
            List<Partition> partitions,
            JavaRDD<Resident> residents,
            StoredAssignments.Run checkpoints,
            int saved,
            long seed) {
        this.spark = spark;
        this.partitions = partitions;
        this.residents = residents;
        this.checkpoints = checkpoints;
        this.saved = saved;
        this.seed = seed;
    }

    @Override
    public Counts counts() {
        if (counts == null) {
            counts =
                    Counts.sum(gather(current().map(resident -> resident.shard().counts())));
        }
        return counts;
    }

    @Override
    public void sweep(Priors priors, int sweep) {
        long chainSeed = seed;
        Broadcast<Counts> shared = spark.broadcast(counts());
        try {
            List<Counts> terms = new ArrayList<>(gather(changing()
                    .map(resident -> resident.shard()
                            .sweep(shared.value(), priors, Shard.seed(chainSeed, sweep, resident.index())))));
            terms.add(counts());
            counts = Counts.sum(terms);
        } finally {
            shared.destroy();
        }
    }

    /** The spans must be in the order of their documents, so that each shard has a run of them. */
    @Override
    public TopicCounts topicsOf(Spans spans) {
        List<Spans> runs = new ArrayList<>();
        int to = 0;
        for (Partition partition : partitions) {
            int from = to;
            while (to < spans.count() && (spans.isEmpty(to) || partition.holds(spans.start(to)))) {
                to++;
            }
            runs.add(partition.clip(new Spans(
                    Arrays.copyOfRange(spans.starts(), from, to), Arrays.copyOfRange(spans.ends(), from, to))));
        }
        return stack(withEach(current(), runs, Resident::topicsOf));
    }

    @Override
    public void replaceWindows(Spans windows) {
        counts = null;
        withEach(
                changing(),
                partitions.stream()
                        .map(partition -> partition.ownWindows(windows))
                        .toList(),
                (resident, own) -> {
                    resident.replaceWindows(own);
                    return resident.index();
                });
    }

    @Override
    public Assignments snapshot(int sweeps) {
        StoredAssignments.Run store = checkpoints;
        return orLose(() -> {
            // The driver's checkpoint names the earlier sweep until this call has returned.
            store.keepOnly(saved);
            current()
                    .foreach(resident -> store.write(
                            sweeps, resident.index(), resident.shard().assignments()));
            saved = sweeps;
            return Assignments.blank(0);
        });
    }

    Coherence coherence(List<int[]> topWords, int stride) {
        List<Integer> firsts = partitions.stream()
                .map(partition -> Math.floorMod(-partition.firstDocument(), stride))
                .toList();
        return withEach(
                        current(),
                        firsts,
                        (resident, first) ->
                                Coherence.of(topWords, resident.shard().data().words(), first, stride))
                .stream()
                .reduce(Coherence::plus)
                .orElseThrow();
    }

    void close() {
        residents.unpersist(false);
    }

    private JavaRDD<Resident> current() {
        int expected = changes;
        return residents.map(resident -> resident.after(expected));
    }

    private JavaRDD<Resident> changing() {
        int expected = changes++;
        return residents.map(resident -> resident.changing(expected));
    }

    private List<Counts> gather(JavaRDD<Counts> terms) {
        return orLose(() -> partitions.size() <= MOST_TERMS
                ? terms.collect()
                : List.of(terms.treeReduce((first, second) -> Counts.sum(List.of(first, second)))));
    }

    /** Runs a task on each shard, with an argument of its own. */
    private <A, R> List<R> withEach(JavaRDD<Resident> shards, List<A> arguments, Function2<Resident, A, R> task) {
        return orLose(() -> shards.zip(Tasks.oneEach(spark, arguments))
                .map(pair -> task.call(pair._1(), pair._2()))
                .collect());
    }

    private static <T> T orLose(Callable<T> job) {
        try {
            return job.call();
        } catch (Exception e) {
            throw new LostShardException(e);
        }
    }

    /** The rows of each table in turn. */
    private static TopicCounts stack(List<TopicCounts> tables) {
        var topics = new IntLists.Builder();
        var counts = new IntArrayList();
        for (TopicCounts table : tables) {
            for (int row = 0; row < table.rowCount(); row++) {
                topics.addRow(table.topics().row(row));
            }
            counts.addElements(counts.size(), table.counts());
        }
        return new TopicCounts(tables.getFirst().topicCount(), topics.build(), counts.toIntArray(), 1);
    }
}

package org.ibid.spark;

import static java.util.stream.Collectors.toSet;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.storage.StorageLevel;
import org.ibid.api.IbidException;
import org.ibid.api.Progress;
import org.ibid.api.cluster.CutOptions;
import org.ibid.api.cluster.JobOutput;
import org.ibid.engine.fetch.Seed;
import org.ibid.engine.link.Keys;
import org.ibid.formats.Entry;
import org.ibid.formats.Identifier;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Selects a field from a snapshot, and writes its works' lines as they were. */
final class Cut {
    private static final int WORKS_PER_FILE = 50_000;

    private final JavaSparkContext spark;
    private final CutOptions options;
    private final Progress progress;
    private final List<String> warnings = new ArrayList<>();

    /** The topics and years that a work must pass. */
    private record Filter(
            Set<String> topics,
            @Nullable Integer since,
            @Nullable Integer until) implements Serializable {
        boolean passes(SnapshotWork work) {
            boolean dated = work.year() != Entry.UNKNOWN_YEAR;
            return (since == null || (dated && work.year() >= since))
                    && (until == null || (dated && work.year() <= until))
                    && (topics.isEmpty() || !Collections.disjoint(topics, work.topics()));
        }
    }

    /** A work in the citation graph, with those of its identifiers that name a seed. */
    private record Node(long id, long[] references, List<String> seedKeys) implements Serializable {}

    /** A work's line, and the place of its file in the snapshot. */
    private record Version(int file, String json, List<String> topics) implements Serializable {
        Version orNewer(Version other) {
            return other.file > file ? other : this;
        }
    }

    Cut(JavaSparkContext spark, CutOptions options, Progress progress) {
        this.spark = spark;
        this.options = options;
        this.progress = progress;
    }

    JobOutput run() throws IOException {
        List<Seed> seeds = Seed.of(options.seeds(), options.libraries(), warnings::add);
        SharedFolder output = SharedFolder.fresh(spark, options.output());
        JavaRDD<Snapshot.Line> lines = Snapshot.read(spark, options.snapshot());
        var filter = new Filter(
                options.topics().stream().map(SnapshotWork::topicKey).collect(toSet()),
                options.since(),
                options.until());
        Function<Snapshot.Line, Boolean> taken = line -> filter.passes(line.work());
        if (options.hasSeeds()) {
            Broadcast<LongOpenHashSet> field = spark.broadcast(walk(lines, seeds, filter));
            taken = line -> field.value().contains(line.work().id());
        }
        return write(latest(lines.filter(taken), filter), output);
    }

    /** The ids of the seeds and of all works within the depth. The field, unlike the snapshot, fits on the driver. */
    private LongOpenHashSet walk(JavaRDD<Snapshot.Line> lines, List<Seed> seeds, Filter filter) {
        Set<String> wanted = seeds.stream().flatMap(seed -> keys(seed).stream()).collect(toSet());
        JavaRDD<Node> graph = lines.flatMap(line -> {
                    SnapshotWork work = line.work();
                    List<String> keys = work.identifiers().stream()
                            .map(Keys::identifier)
                            .filter(wanted::contains)
                            .toList();
                    return keys.isEmpty() && !filter.passes(work)
                            ? Collections.<Node>emptyIterator()
                            : List.of(new Node(work.id(), work.references(), keys))
                                    .iterator();
                })
                .persist(StorageLevel.MEMORY_AND_DISK());
        try (var _ = Tasks.shown(
                spark, progress, "Following citations", graph.getNumPartitions() * (1 + 2 * options.depth()))) {
            LongOpenHashSet field = findSeeds(graph, seeds);
            LongOpenHashSet frontier = field.clone();
            for (int step = 0; step < options.depth() && !frontier.isEmpty(); step++) {
                frontier = neighbours(graph, frontier);
                frontier.removeAll(field);
                field.addAll(frontier);
            }
            return field;
        } finally {
            graph.unpersist(false);
        }
    }

    private LongOpenHashSet findSeeds(JavaRDD<Node> graph, List<Seed> seeds) {
        List<Node> found = graph.filter(node -> !node.seedKeys.isEmpty()).collect();
        Set<String> known =
                found.stream().flatMap(node -> node.seedKeys.stream()).collect(toSet());
        for (Seed seed : seeds) {
            if (Collections.disjoint(known, keys(seed))) {
                warnings.add(
                        keys(seed).isEmpty()
                                ? "The seed '" + seed.name() + "' has no DOI or other id."
                                : "The snapshot lacks the seed '" + seed.name() + "'.");
            }
        }
        if (found.isEmpty()) {
            throw new IbidException(("No seed is in the snapshot. " + String.join(" ", warnings)).strip());
        }
        return LongOpenHashSet.toSet(found.stream().mapToLong(Node::id));
    }

    /** The works of the graph that the frontier cites, or that cite it. */
    private LongOpenHashSet neighbours(JavaRDD<Node> graph, LongOpenHashSet frontier) {
        Broadcast<LongOpenHashSet> from = spark.broadcast(frontier);
        Broadcast<LongOpenHashSet> cited = spark.broadcast(LongOpenHashSet.toSet(
                graph.filter(node -> from.value().contains(node.id)).map(Node::references).collect().stream()
                        .flatMapToLong(Arrays::stream)));
        return new LongOpenHashSet(graph.filter(node -> cited.value().contains(node.id)
                        || Arrays.stream(node.references).anyMatch(from.value()::contains))
                .map(Node::id)
                .collect());
    }

    /** A snapshot that was updated in place can hold a work twice. */
    private static JavaRDD<Version> latest(JavaRDD<Snapshot.Line> lines, Filter filter) {
        return lines.mapToPair(line -> new Tuple2<>(
                        line.work().id(),
                        new Version(
                                TaskContext.getPartitionId(),
                                line.json(),
                                filter.topics.stream()
                                        .filter(line.work().topics()::contains)
                                        .toList())))
                .reduceByKey(Version::orNewer, lines.getNumPartitions())
                .values();
    }

    private JobOutput write(JavaRDD<Version> works, SharedFolder output) throws IOException {
        long count;
        try (var _ = Tasks.shown(spark, progress, "Selecting", 2 * works.getNumPartitions())) {
            count = works.count();
        }
        if (!options.topics().isEmpty()) {
            Set<String> seen = new HashSet<>(
                    works.flatMap(work -> work.topics.iterator()).distinct(1).collect());
            options.topics().stream()
                    .filter(topic -> !seen.contains(SnapshotWork.topicKey(topic)))
                    .forEach(topic -> warnings.add("No selected work has the topic '" + topic + "'."));
        }
        if (count == 0) {
            throw new IbidException(("No work of the snapshot matches. " + String.join(" ", warnings)).strip());
        }
        int files = Math.toIntExact(Math.ceilDiv(count, WORKS_PER_FILE));
        try (var _ = Tasks.shown(spark, progress, "Writing", works.getNumPartitions() + files)) {
            works.map(Version::json).repartition(files).saveAsTextFile(output.location(), GzipCodec.class);
        }
        // 'ibid import' would report Hadoop's empty marker as a file that it cannot read.
        output.child("_SUCCESS").delete();
        return new JobOutput(output.location(), count, warnings);
    }

    private static List<String> keys(Seed seed) {
        return seed.entry().identifiers().stream()
                .filter(id -> id.scheme() != Identifier.Scheme.USER)
                .map(Keys::identifier)
                .toList();
    }
}

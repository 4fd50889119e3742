package org.ibid.spark;

import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.storage.StorageLevel;
import org.ibid.api.Progress;
import org.ibid.api.topic.ModelKind;
import org.ibid.api.topic.TrainOptions;
import org.ibid.api.topic.Window;
import org.ibid.core.topic.ChainState;
import org.ibid.core.topic.Partition;
import org.ibid.core.topic.SamplerOptions;
import org.ibid.core.topic.Shards;
import org.ibid.core.topic.TrainingData;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.topic.training.Coherence;
import org.ibid.engine.topic.training.Outline;
import org.ibid.engine.topic.training.PaperText;
import org.ibid.engine.topic.training.SamplerInput;
import org.ibid.engine.topic.training.TrainingText;
import org.ibid.engine.topic.training.Venue;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Keeps the words on the executors, and gives the driver their {@link Outline}s. It serves one run and its retries. */
final class SparkVenue implements Venue, AutoCloseable {
    private final JavaSparkContext spark;
    private final JavaRDD<TrainingText> allWords;
    private final StoredAssignments.Run checkpoints;
    private @Nullable Reading reading;
    private @Nullable SparkShards shards;

    private record Outliner(ModelKind model, Window window) implements Serializable {
        Outline of(PaperText paper) {
            return Outline.of(paper, model, window);
        }
    }

    private record Sketch(PaperText outline, int length) implements Serializable {}

    /** @param tokensBefore for each document, and for the end, the words of all earlier documents */
    private record Reading(JavaRDD<PaperText> papers, Outliner outliner, TrainingText outlines, long[] tokensBefore) {}

    /** @param allWords the papers in order of work, in pieces that each have their own vocabulary */
    SparkVenue(JavaSparkContext spark, JavaRDD<TrainingText> allWords, StoredAssignments.Run checkpoints) {
        this.spark = spark;
        this.allWords = allWords.persist(StorageLevel.DISK_ONLY());
        this.checkpoints = checkpoints;
    }

    @Override
    public TrainingText read(Literature literature, TrainOptions options, Progress progress) {
        if (reading == null) {
            try (var _ = Tasks.shown(spark, progress, "Reading", 3 * allWords.getNumPartitions() + options.threads())) {
                reading = read(
                        Vocabulary.select(allWords, options.threads()),
                        new Outliner(options.model(), options.window()));
            }
        }
        return reading.outlines;
    }

    private Reading read(List<String> vocabulary, Outliner outliner) {
        Broadcast<List<String>> selected = spark.broadcast(vocabulary);
        JavaRDD<PaperText> papers = allWords.flatMap(
                text -> text.withVocabulary(selected.value()).documents().iterator());
        List<Sketch> sketches = papers.map(
                        paper -> new Sketch(outliner.of(paper).paper(), paper.words().length))
                .collect();
        long[] before = new long[sketches.size() + 1];
        for (int document = 0; document < sketches.size(); document++) {
            before[document + 1] = before[document] + sketches.get(document).length;
        }
        var outlines = new TrainingText(
                vocabulary, sketches.stream().map(Sketch::outline).toList(), before[sketches.size()]);
        return new Reading(papers, outliner, outlines, before);
    }

    @Override
    public Shards.Factory shards(SamplerInput input) {
        return (outline, from, topicCount, options) -> {
            dropShards();
            List<Partition> partitions = split(outline, options.threads());
            int sweeps = from == null ? 0 : from.sweeps();
            shards = new SparkShards(
                    spark,
                    partitions,
                    residents(partitions, sweeps, topicCount, options),
                    checkpoints,
                    sweeps,
                    options.seed());
            return shards;
        };
    }

    /** Cuts where threads would, so that both give the same chain. */
    private List<Partition> split(TrainingData outline, int parts) {
        long[] before = Objects.requireNonNull(reading).tokensBefore;
        return Partition.split(outline, parts, document -> before[document]);
    }

    /** Brings each partition's words and links together. Both come by a shuffle, which keeps them out of later tasks. */
    private JavaRDD<Resident> residents(
            List<Partition> partitions, int sweeps, int topicCount, SamplerOptions options) {
        Reading text = Objects.requireNonNull(reading);
        int[] firstWorks = partitions.stream()
                .mapToInt(partition ->
                        text.outlines.documents().get(partition.firstDocument()).work())
                .toArray();
        JavaPairRDD<Integer, PaperText> papers = text.papers.keyBy(paper -> {
            int found = Arrays.binarySearch(firstWorks, paper.work());
            return found >= 0 ? found : -found - 2;
        });
        JavaPairRDD<Integer, TrainingData> outlines = spark.parallelizePairs(
                IntStream.range(0, partitions.size())
                        .mapToObj(index ->
                                new Tuple2<>(index, partitions.get(index).data()))
                        .toList(),
                partitions.size());
        var start = new Resident.Start(topicCount, options.exact(), options.seed(), sweeps, checkpoints);
        Outliner outliner = text.outliner;
        return outlines.cogroup(papers, new HashPartitioner(partitions.size()))
                .map(group -> {
                    List<PaperText> own = new ArrayList<>();
                    group._2()._2().forEach(own::add);
                    own.sort(Comparator.comparingInt(PaperText::work));
                    return new Resident(
                            group._1(),
                            own,
                            outliner::of,
                            group._2()._1().iterator().next(),
                            start);
                })
                .persist(StorageLevel.MEMORY_ONLY());
    }

    @Override
    public boolean canResume(SamplerInput input, ChainState state) {
        try {
            return checkpoints.has(
                    state.sweeps(),
                    split(input.data(), input.options().threads()).size());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Coherence coherence(SamplerInput input, List<int[]> topWords, int stride) {
        return Objects.requireNonNull(shards).coherence(topWords, stride);
    }

    private void dropShards() {
        if (shards != null) {
            shards.close();
        }
    }

    @Override
    public void close() {
        if (!spark.sc().isStopped()) {
            dropShards();
            allWords.unpersist(false);
        }
    }
}

package org.ibid.spark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.apache.commons.lang3.SerializationUtils;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.mllib.clustering.EMLDAOptimizer;
import org.apache.spark.mllib.clustering.LDAOptimizer;
import org.apache.spark.mllib.clustering.OnlineLDAOptimizer;
import org.apache.spark.storage.RDDInfo;
import org.apache.spark.util.SizeEstimator;
import org.ibid.api.Progress;
import org.ibid.api.topic.ModelKind;
import org.ibid.api.topic.TrainOptions;
import org.ibid.core.topic.Chain;
import org.ibid.core.topic.SamplerOptions;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.store.Store;
import org.ibid.engine.topic.TopicModel;
import org.ibid.engine.topic.evaluation.Folds;
import org.ibid.engine.topic.evaluation.PerplexityProtocol;
import org.ibid.engine.topic.evaluation.Protocol;
import org.ibid.engine.topic.training.Fit;
import org.ibid.engine.topic.training.FittedModel;
import org.ibid.engine.topic.training.SamplerInput;
import org.ibid.engine.topic.training.Trainer;
import org.ibid.engine.topic.training.TrainingText;
import org.ibid.engine.topic.training.Venue;

/**
 * Measures training with {@code local[2]} beside two threads and beside MLlib, as docs/cluster.md reports it. It lies
 * among the tests so that the other benchmarks need no Spark.
 */
final class ClusterBenchmark {
    private static final int THREADS = 2;
    private static final int MORE_PARTITIONS = 8;
    private static final int PIECES = 16;

    private final JavaSparkContext spark = LocalSpark.context();
    private final PerplexityProtocol protocol = new PerplexityProtocol();
    private final Literature literature;
    private final TrainingText whole;
    private final TrainOptions options;

    private record Score(double perplexity, double seconds) {}

    private ClusterBenchmark(Path workspace, int topics, int sweeps) {
        literature = new Store(workspace).literature();
        whole = TrainingText.readAllWords(literature, THREADS, Progress.NONE);
        options = TrainOptions.defaults()
                .withTopics(topics)
                .withIterations(sweeps)
                .withThreads(THREADS);
    }

    public static void main(String[] args) throws IOException {
        if (args.length != 4) {
            System.err.println("Usage: bench/run cluster sweep|perplexity|online|em WORKSPACE TOPICS ITERATIONS");
            System.exit(2);
        }
        var benchmark = new ClusterBenchmark(Path.of(args[1]), Integer.parseInt(args[2]), Integer.parseInt(args[3]));
        switch (args[0]) {
            case "sweep" -> benchmark.timeSweeps();
            case "perplexity" -> benchmark.comparePartitions();
            case "online" -> benchmark.race(new OnlineLDAOptimizer().setOptimizeDocConcentration(true));
            case "em" -> benchmark.race(new EMLDAOptimizer());
            default -> throw new IllegalArgumentException("There is no benchmark " + args[0]);
        }
        benchmark.spark.stop();
    }

    /** The chains take turns, so that all meet the same noise. The first two are the same chain. */
    private void timeSweeps() throws IOException {
        TrainingText text = whole.withSelectedWords();
        try (SparkVenue few = venue(text);
                SparkVenue many = venue(text)) {
            TrainingText outlines = few.read(literature, options, Progress.NONE);
            Chain onSpark = chain(outlines, few, THREADS);
            // Counting is what loads the shards.
            onSpark.counts();
            long cached = Stream.of(spark.sc().getRDDStorageInfo())
                    .mapToLong(RDDInfo::memSize)
                    .sum();
            double[] seconds = medianSweeps(List.of(
                    chain(text, Venue.LOCAL, THREADS),
                    onSpark,
                    chain(many.read(literature, options, Progress.NONE), many, MORE_PARTITIONS)));
            System.out.printf(
                    "%,d tokens, %,d papers and %,d links%n",
                    text.tokenCount(),
                    text.documents().size(),
                    onSpark.windows().count());
            System.out.printf(
                    "A sweep: %.3f s on threads, %.3f s on Spark (ratio %.2f), %.3f s in %d partitions%n",
                    seconds[0], seconds[1], seconds[1] / seconds[0], seconds[2], MORE_PARTITIONS);
            System.out.printf(
                    "Shards: %.1f bytes a token. Counts: %,d bytes. Outlines: %,d bytes.%n",
                    (double) cached / text.tokenCount(),
                    SerializationUtils.serialize(onSpark.counts()).length,
                    SizeEstimator.estimate(outlines.documents()));
        }
    }

    private double[] medianSweeps(List<Chain> chains) {
        double[][] seconds = new double[chains.size()][options.iterations()];
        for (int sweep = 0; sweep < options.iterations(); sweep++) {
            for (int chain = 0; chain < chains.size(); chain++) {
                seconds[chain][sweep] = secondsOf(chains.get(chain)::sweep);
            }
        }
        return Arrays.stream(seconds)
                .mapToDouble(ClusterBenchmark::medianOfLastHalf)
                .toArray();
    }

    private void comparePartitions() throws IOException {
        Protocol.Fold fold = fold();
        double local = score(fold, fold.training(), options, Venue.LOCAL).perplexity;
        System.out.printf("%d threads: perplexity %.1f%n", THREADS, local);
        for (int partitions : new int[] {2, 8, 32}) {
            double perplexity = scoreOnSpark(fold, options.withThreads(partitions)).perplexity;
            System.out.printf(
                    "%d partitions: perplexity %.1f, %+.2f%%%n",
                    partitions, perplexity, 100 * (perplexity / local - 1));
        }
    }

    /** Gives MLlib its iterations, and then Ibid's LDA ever more sweeps until it is as good. */
    private void race(LDAOptimizer optimizer) throws IOException {
        Protocol.Fold fold = fold();
        var peer = new MllibLda(spark, fold.training());
        double start = processorSeconds();
        peer.fit(optimizer, options.topics(), options.iterations());
        double seconds = processorSeconds() - start;
        double target = peer.perplexity(fold);
        System.out.printf(
                "MLlib, %d iterations: perplexity %.1f in %.1f s of processor time%n",
                options.iterations(), target, seconds);
        for (int sweeps : new int[] {20, 30, 45, 70, 100, 200, 400}) {
            Score own = scoreOnSpark(fold, options.withModel(ModelKind.LDA).withIterations(sweeps));
            System.out.printf(
                    "Ibid, %d sweeps: perplexity %.1f in %.1f s of processor time%n",
                    sweeps, own.perplexity, own.seconds);
            if (own.perplexity <= target) {
                System.out.printf("Ibid is %.1f times as fast.%n", seconds / own.seconds);
                return;
            }
        }
    }

    private Protocol.Fold fold() {
        return new Folds(whole, protocol, options.seed()).fold(0);
    }

    private Score scoreOnSpark(Protocol.Fold fold, TrainOptions training) throws IOException {
        try (SparkVenue venue = venue(fold.training())) {
            return score(fold, venue.read(literature, training, Progress.NONE), training, venue);
        }
    }

    /** The time includes placing the shards, as MLlib's includes building its own structures. */
    private Score score(Protocol.Fold fold, TrainingText text, TrainOptions training, Venue venue) {
        var input = new SamplerInput(literature, text, training, venue);
        double start = processorSeconds();
        Fit fit = Trainer.fit(input, Progress.NONE);
        double seconds = processorSeconds() - start;
        var model = new TopicModel(new FittedModel(input, fit), literature, Map.of());
        return new Score(protocol.score(model, fold)[0], seconds);
    }

    private Chain chain(TrainingText text, Venue venue, int shards) {
        var input = new SamplerInput(literature, text, options, venue);
        return Chain.start(
                input.data(),
                input.initialPriors(),
                new SamplerOptions(options.seed(), shards, false),
                venue.shards(input));
    }

    /** A venue for a text that no file holds, since words may be held out of it. It writes no checkpoint. */
    private SparkVenue venue(TrainingText text) throws IOException {
        List<TrainingText> pieces = text.documents().stream()
                .gather(Gatherers.windowFixed(Math.ceilDiv(text.documents().size(), PIECES)))
                .map(papers -> new TrainingText(text.vocabulary(), papers))
                .toList();
        var unused = new StoredAssignments.Run(SharedFolder.at(spark, "unused"));
        return new SparkVenue(spark, Tasks.oneEach(spark, pieces), unused);
    }

    /** Of all threads, so a program that keeps only one core busy is not charged for the other. */
    private static double processorSeconds() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis() / 1e3;
    }

    private static double secondsOf(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e9;
    }

    private static double medianOfLastHalf(double[] values) {
        double[] sorted = Arrays.stream(values).skip(values.length / 2).sorted().toArray();
        return sorted[sorted.length / 2];
    }
}

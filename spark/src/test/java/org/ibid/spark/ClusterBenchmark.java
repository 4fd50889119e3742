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

    /** The two chains are the same and take turns, so that both meet the same work and the same noise. */
    private void timeSweeps() throws IOException {
        TrainingText text = whole.withSelectedWords();
        try (SparkVenue venue = venue(text)) {
            Chain local = chain(text, Venue.LOCAL);
            TrainingText outlines = venue.read(literature, options, Progress.NONE);
            Chain remote = chain(outlines, venue);
            double[][] seconds = new double[2][options.iterations()];
            for (int sweep = 0; sweep < options.iterations(); sweep++) {
                seconds[0][sweep] = secondsOf(local::sweep);
                seconds[1][sweep] = secondsOf(remote::sweep);
            }
            double threads = medianOfLastHalf(seconds[0]);
            double executors = medianOfLastHalf(seconds[1]);
            System.out.printf(
                    "A sweep of %,d tokens: %.3f s on threads, %.3f s on Spark, ratio %.2f%n",
                    text.tokenCount(), threads, executors, executors / threads);
            long cached = Stream.of(spark.sc().getRDDStorageInfo())
                    .mapToLong(RDDInfo::memSize)
                    .sum();
            System.out.printf(
                    "Shards: %.1f bytes a token. Counts: %,d bytes. Outlines: %,d bytes for %,d papers and %,d links.%n",
                    (double) cached / text.tokenCount(),
                    SerializationUtils.serialize(remote.counts()).length,
                    SizeEstimator.estimate(outlines.documents()),
                    text.documents().size(),
                    remote.windows().count());
        }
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
        double seconds = secondsOf(() -> peer.fit(optimizer, options.topics(), options.iterations()));
        double target = peer.perplexity(fold);
        System.out.printf("MLlib, %d iterations: perplexity %.1f in %.1f s%n", options.iterations(), target, seconds);
        for (int sweeps : new int[] {10, 15, 20, 30, 45, 70, 100, 200, 400}) {
            Score own = scoreOnSpark(fold, options.withModel(ModelKind.LDA).withIterations(sweeps));
            System.out.printf("Ibid, %d sweeps: perplexity %.1f in %.1f s%n", sweeps, own.perplexity, own.seconds);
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
        long start = System.nanoTime();
        Fit fit = Trainer.fit(input, Progress.NONE);
        double seconds = (System.nanoTime() - start) / 1e9;
        var model = new TopicModel(new FittedModel(input, fit), literature, Map.of());
        return new Score(protocol.score(model, fold)[0], seconds);
    }

    private Chain chain(TrainingText text, Venue venue) {
        var input = new SamplerInput(literature, text, options, venue);
        return Chain.start(
                input.data(),
                input.initialPriors(),
                new SamplerOptions(options.seed(), THREADS, false),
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

package org.ibid.bench.topic;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.ibid.api.Progress;
import org.ibid.api.topic.ModelKind;
import org.ibid.api.topic.TrainOptions;
import org.ibid.api.topic.Window;
import org.ibid.bench.store.Jvm;
import org.ibid.core.topic.Chain;
import org.ibid.core.topic.Priors;
import org.ibid.core.topic.SamplerOptions;
import org.ibid.core.topic.TrainingData;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.store.Store;
import org.ibid.engine.topic.training.SamplerInput;
import org.ibid.engine.topic.training.TrainingText;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Samples the tokens that {@code train} would, beside the peers, and prints the ratios. */
@Command(name = "sampler", description = "Time the topic sampler beside MALLET and gensim.", showDefaultValues = true)
public final class SamplerBenchmark implements Callable<Integer> {
    private static final String VECTOR_API = "--add-modules=jdk.incubator.vector";
    private static final int TOPICS = 100;
    private static final int FIT_SWEEPS = 200;
    private static final int MOST_SWEEPS = 1000;
    private static final List<ModelKind> TIMED = List.of(ModelKind.ATM, ModelKind.ALT, ModelKind.ACT);

    enum Part {
        SPEED,
        VECTORS,
        FIT,
        GENSIM,
        EXACT
    }

    @Parameters(paramLabel = "WORKSPACE")
    private Path workspace;

    @Option(names = "--parts", split = ",", description = "What to measure.")
    private List<Part> parts = List.of(Part.values());

    @Option(names = "--topics", split = ",", description = "The numbers of topics at which speed is measured.")
    private List<Integer> topicCounts = List.of(20, TOPICS, 1000);

    @Option(names = "--threads", split = ",", description = "The numbers of threads on which speed is measured.")
    private List<Integer> threadCounts = List.of(1, 2);

    @Option(names = "--sweeps", description = "The sweeps over which speed is measured.")
    private int sweeps = 100;

    @Option(names = "--python", description = "An interpreter that has gensim.")
    private String python = "python3";

    @Option(names = "--gensim-seconds", description = "The time after which gensim starts no more passes.")
    private int gensimSeconds = 300;

    private final Map<ModelKind, TrainingData> models = new EnumMap<>(ModelKind.class);

    public static void main(String[] args) {
        System.exit(new CommandLine(new SamplerBenchmark())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(args));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        read();
        for (Part part : parts) {
            switch (part) {
                case SPEED -> speed();
                case VECTORS -> vectors();
                case FIT -> fit();
                case GENSIM -> gensim();
                case EXACT -> exact();
            }
        }
        return 0;
    }

    private void read() {
        try (var store = new Store(workspace)) {
            Literature literature = store.literature();
            TrainingText text =
                    TrainingText.read(literature, Runtime.getRuntime().availableProcessors(), Progress.NONE);
            for (ModelKind model : List.of(ModelKind.LDA, ModelKind.ATM, ModelKind.ALT, ModelKind.ACT)) {
                TrainOptions options = TrainOptions.defaults().withModel(model).withWindow(Window.SENTENCE);
                models.put(model, new SamplerInput(literature, text, options).data());
            }
            System.out.printf(
                    "%,d tokens, %,d words%n",
                    text.tokenCount(), text.vocabulary().size());
        }
    }

    private TrainingData data(ModelKind model) {
        return Objects.requireNonNull(models.get(model));
    }

    private void speed() throws IOException {
        // Both sides are compiled before either is timed, which matters on a small corpus.
        int warmUp = Math.ceilDiv(10_000_000, data(ModelKind.LDA).tokenCount());
        Mallet.run(data(ModelKind.LDA), TOPICS, 1, warmUp);
        TIMED.forEach(model -> Run.of(data(model), TOPICS, 1, warmUp));
        System.out.printf("Millions of tokens a second over the first %d sweeps%n", sweeps);
        for (int topics : topicCounts) {
            Map<ModelKind, Double> first = new EnumMap<>(ModelKind.class);
            for (int threads : threadCounts) {
                double peer =
                        Mallet.run(data(ModelKind.LDA), topics, threads, sweeps).millionsASecond();
                System.out.printf("K = %d, threads = %d: MALLET's LDA %.1f%n", topics, threads, peer);
                for (ModelKind model : TIMED) {
                    double ours = Run.of(data(model), topics, threads, sweeps).millionsASecond();
                    double scaling = ours / first.computeIfAbsent(model, _ -> ours);
                    System.out.printf(
                            "  %s %5.1f  %.2f x MALLET  %.2f x the first thread count%n",
                            model, ours, ours / peer, scaling);
                }
            }
        }
    }

    private void vectors() throws IOException, InterruptedException {
        for (List<String> flags : List.of(
                List.of(VECTOR_API, "-XX:MaxVectorSize=32"),
                List.of(VECTOR_API, "-XX:MaxVectorSize=16"),
                List.<String>of())) {
            System.out.println(flags.isEmpty() ? "Without the Vector API" : "With " + flags.getLast());
            fork(
                    flags,
                    SamplerBenchmark.class,
                    workspace,
                    "--parts=speed",
                    "--topics=" + TOPICS,
                    "--threads=1",
                    "--sweeps=" + sweeps);
        }
    }

    private void fit() throws IOException {
        Run peer = Mallet.run(data(ModelKind.LDA), TOPICS, 1, FIT_SWEEPS);
        Run ours = Run.until(
                data(ModelKind.LDA),
                TOPICS,
                1,
                chain -> chain.logLikelihood() >= peer.logLikelihood() || chain.sweeps() >= MOST_SWEEPS);
        String line = "%s: log-likelihood %.4f a token at sweep %d, in %.1f s%n";
        System.out.printf(line, "MALLET", peer.logLikelihood(), peer.sweeps(), peer.seconds());
        System.out.printf(line, "Ibid", ours.logLikelihood(), ours.sweeps(), ours.seconds());
        System.out.printf("  %.2f of MALLET's time%n", ours.seconds() / peer.seconds());
    }

    private void gensim() throws IOException, InterruptedException {
        HeldOut corpus = HeldOut.of(data(ModelKind.ATM));
        Gensim.Pass peer = Gensim.best(python, corpus, TOPICS, gensimSeconds);
        Run ours = Run.until(
                corpus.shown(),
                TOPICS,
                1,
                chain -> corpus.perplexity(chain) <= peer.perplexity() || chain.sweeps() >= MOST_SWEEPS);
        System.out.printf(
                "gensim's ATM: best held-out perplexity %.0f, in %.1f s%n", peer.perplexity(), peer.seconds());
        System.out.printf(
                "Ibid's ATM: %s at sweep %d, in %.1f s%n  %.3f of gensim's time%n",
                ours.sweeps() < MOST_SWEEPS ? "as good" : "still worse",
                ours.sweeps(),
                ours.seconds(),
                ours.seconds() / peer.seconds());
    }

    private void exact() {
        HeldOut corpus = HeldOut.of(data(ModelKind.ACT));
        double exact = perplexity(corpus, new SamplerOptions(Run.SEED, 1, true));
        System.out.printf("ACT's held-out perplexity at sweep %d: exact %.1f%n", sweeps, exact);
        for (int threads : threadCounts) {
            double fast = perplexity(corpus, new SamplerOptions(Run.SEED, threads, false));
            System.out.printf("  fast, threads = %d: %.1f (%+.2f%%)%n", threads, fast, 100 * (fast / exact - 1));
        }
    }

    private double perplexity(HeldOut corpus, SamplerOptions options) {
        Chain chain = Chain.start(corpus.shown(), Priors.ofPaper(TOPICS), options);
        while (chain.sweeps() < sweeps) {
            chain.sweep();
        }
        return corpus.perplexity(chain);
    }

    private static void fork(List<String> flags, Class<?> main, Object... args)
            throws IOException, InterruptedException {
        Process process = Jvm.start(flags, main, args);
        process.getInputStream().transferTo(System.out);
        if (process.waitFor() != 0) {
            throw new IOException(main.getSimpleName() + " failed with " + flags);
        }
    }
}

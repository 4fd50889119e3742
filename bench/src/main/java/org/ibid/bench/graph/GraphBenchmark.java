package org.ibid.bench.graph;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.DoubleStream;
import org.ibid.Workspace;
import org.ibid.api.related.Method;
import org.ibid.api.related.RelatedQuery;
import org.ibid.api.related.RelatedWorks;
import org.ibid.core.corpus.Corpus;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.store.Store;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * Times whole queries through the API, reasons included, beside SciPy's bare solve for the same seeds. Both sides
 * report the median, and neither counts loading the graph.
 */
@Command(name = "graph", description = "Time related-works queries beside SciPy's conjugate gradients.")
public final class GraphBenchmark implements Callable<Integer> {
    private static final double BETA = 0.01;
    private static final double RESIDUAL = 1e-6;
    private static final int QUERIES = 9;
    private static final int FEWEST_CITERS = 5;

    @Option(names = "--works", description = "The size of the generated graph (default: ${DEFAULT-VALUE}).")
    private int works = 1_000_000;

    @Option(names = "--python", description = "An interpreter that has SciPy (default: ${DEFAULT-VALUE}).")
    private String python = "python3";

    @Option(
            names = "--folder",
            description = "Where imported graphs are kept between runs (default: ${DEFAULT-VALUE}).")
    private Path folder = Path.of("bench/target/graph");

    public static void main(String[] args) {
        System.exit(new CommandLine(new GraphBenchmark()).execute(args));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Run tenth = run(works / 10);
        Run whole = run(works);
        List<SciPy.Answer> peer = SciPy.solve(python, folder, whole.corpus.references(), BETA, RESIDUAL, whole.seeds);
        for (int query = 0; query < QUERIES; query++) {
            double ours = whole.exact.get(query).results().getFirst().score();
            if (Math.abs(ours - peer.get(query).bestScore()) > 10 * RESIDUAL) {
                throw new IllegalStateException("SciPy finds " + peer.get(query).bestScore() + " and Ibid " + ours);
            }
        }
        double scipy = median(peer.stream().mapToDouble(SciPy.Answer::seconds));
        System.out.printf("%,d works, %,d citations%n", whole.corpus.workCount(), whole.corpus.citationCount());
        System.out.printf("SciPy's solve  %6.1f ms%n", 1000 * scipy);
        report("Exact kernel", scipy, whole.exact, tenth.exact);
        report("Default blend", scipy, whole.blend, tenth.blend);
        return 0;
    }

    private record Run(Corpus corpus, int[] seeds, List<RelatedWorks> exact, List<RelatedWorks> blend) {}

    private Run run(int size) throws IOException {
        Path directory = imported(size);
        try (var store = new Store(directory);
                Workspace workspace = Workspace.open(directory)) {
            Literature literature = store.literature();
            Corpus corpus = literature.corpus();
            int[] seeds = new Random(1)
                    .ints(0, corpus.workCount())
                    .filter(work -> corpus.citers().length(work) >= FEWEST_CITERS)
                    .limit(QUERIES)
                    .toArray();
            List<RelatedQuery.Builder> queries = Arrays.stream(seeds)
                    .mapToObj(seed ->
                            RelatedQuery.forSeeds(List.of(literature.work(seed).id())))
                    .toList();
            List<RelatedWorks> blend = queries.stream()
                    .map(query -> workspace.recommendations().related(query.build()))
                    .toList();
            List<RelatedWorks> exact = queries.stream()
                    .map(query -> workspace
                            .recommendations()
                            .related(query.method(Method.LAPLACIAN).beta(BETA).build()))
                    .toList();
            return new Run(corpus, seeds, exact, blend);
        }
    }

    private Path imported(int size) throws IOException {
        Path directory = folder.resolve("workspace-" + size);
        Path table = Files.createDirectories(folder).resolve("citations-" + size + ".csv");
        if (!Files.exists(directory)) {
            SkewedGraph.write(SkewedGraph.references(size, 1), table);
            try (Workspace workspace = Workspace.open(directory)) {
                workspace.sources().importFiles(table);
            }
            Files.delete(table);
        }
        return directory;
    }

    private static void report(String name, double scipy, List<RelatedWorks> whole, List<RelatedWorks> tenth) {
        double seconds = median(whole.stream().mapToDouble(RelatedWorks::seconds));
        System.out.printf(
                "%-14s %6.1f ms, %.1f times as fast as SciPy, %.1f times the time at a tenth of the size; first query %.0f ms%n",
                name,
                1000 * seconds,
                scipy / seconds,
                seconds / median(tenth.stream().mapToDouble(RelatedWorks::seconds)),
                1000 * whole.getFirst().seconds());
    }

    private static double median(DoubleStream values) {
        return values.sorted().toArray()[QUERIES / 2];
    }
}

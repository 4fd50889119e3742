package org.ibid.bench.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.apache.lucene.util.IOUtils;
import org.ibid.bench.graph.SkewedGraph;

/**
 * Measures the time and the live heap of whole jobs on generated input, beside those on a tenth of it. The arguments are
 * one of:
 *
 * <ul>
 *   <li>{@code citations WORKS}: importing a table of citations, in a 4 GB heap
 *   <li>{@code papers PAPERS}: importing {@linkplain ZipfLiterature full texts}, training and querying, in an 8 GB heap
 * </ul>
 */
public final class ScaleBenchmark {
    private static final String WATCH = "-D" + Job.WATCH_HEAP + "=true";

    private ScaleBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length != 2 || !List.of("citations", "papers").contains(args[0])) {
            throw new IllegalArgumentException("Give citations WORKS or papers PAPERS");
        }
        Map<String, Job.Figures> tenth = measure(args[0], Integer.parseInt(args[1]) / 10);
        measure(args[0], Integer.parseInt(args[1])).forEach((job, whole) -> {
            Job.Figures small = Objects.requireNonNull(tenth.get(job));
            System.out.printf(
                    Locale.ROOT,
                    "%s: ten times the size costs %.1f times the time and %.1f times the heap%n",
                    job,
                    whole.seconds() / small.seconds(),
                    whole.megabytes() / small.megabytes());
        });
    }

    private static Map<String, Job.Figures> measure(String kind, int size) throws IOException, InterruptedException {
        Path scratch = Files.createTempDirectory("ibid-scale");
        Path workspace = scratch.resolve("workspace");
        Map<String, Job.Figures> jobs = new LinkedHashMap<>();
        try {
            if (kind.equals("citations")) {
                Path table = scratch.resolve("citations.csv");
                SkewedGraph.write(SkewedGraph.references(size, 1), table);
                jobs.put("Import", run(size, Job.IMPORT_FLAGS, "4g", "import", table, workspace));
            } else {
                jobs.put("Import", run(size, Job.IMPORT_FLAGS, "8g", "generate", size, workspace));
                jobs.put("Train", run(size, List.of("--add-modules=jdk.incubator.vector"), "8g", "train", workspace));
                jobs.put("Query", run(size, List.of(), "8g", "query", size, workspace));
            }
            return jobs;
        } finally {
            IOUtils.rm(scratch);
        }
    }

    private static Job.Figures run(int size, List<String> flags, String heap, Object... job)
            throws IOException, InterruptedException {
        List<String> all = new ArrayList<>(flags);
        all.addAll(List.of("-Xmx" + heap, WATCH));
        Job.Figures figures = Job.run(all, job);
        System.out.printf(
                Locale.ROOT,
                "%,9d %-8s %7.1f s, %5.0f MB of live heap, count %,d%n",
                size,
                job[0],
                figures.seconds(),
                figures.megabytes(),
                figures.count());
        return figures;
    }
}

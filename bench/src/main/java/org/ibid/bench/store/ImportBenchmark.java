package org.ibid.bench.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.lucene.util.IOUtils;
import org.ibid.bench.graph.SkewedGraph;
import org.ibid.formats.input.InputFiles;

/**
 * Times whole imports, from reading to the search index, each in a new JVM. The arguments are one of:
 *
 * <ul>
 *   <li>{@code articles FOLDER}: XML articles in a 2 GB heap, beside one thread that only parses and tokenizes them, and
 *       then 100 of them added to the rest
 *   <li>{@code citations WORKS}: a generated table of citations in a 4 GB heap, beside one of a tenth the size
 *   <li>{@code papers PAPERS}: generated full texts in the same way
 * </ul>
 */
public final class ImportBenchmark {
    private static final int ADDED = 100;

    /** What the launcher sets for an import, in which the compiler would otherwise use more time than it saves. */
    private static final List<String> LAUNCHER_FLAGS = List.of("-XX:FreqInlineSize=50", "-XX:InlineSmallCode=800");

    private final Path scratch;

    private record Figures(double seconds, double megabytes, long count, double cpuSeconds) {}

    private record Cost(double seconds, double megabytes) {}

    private ImportBenchmark(Path scratch) {
        this.scratch = scratch;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        var benchmark = new ImportBenchmark(Files.createTempDirectory("ibid-import"));
        try {
            switch (args.length == 2 ? args[0] : "") {
                case "articles" -> benchmark.articles(Path.of(args[1]));
                case "citations" ->
                    compare(
                            benchmark.citations(Integer.parseInt(args[1]) / 10),
                            benchmark.citations(Integer.parseInt(args[1])));
                case "papers" ->
                    compare(
                            benchmark.papers(Integer.parseInt(args[1]) / 10),
                            benchmark.papers(Integer.parseInt(args[1])));
                default -> throw new IllegalArgumentException("Give articles FOLDER, citations WORKS or papers PAPERS");
            }
        } finally {
            IOUtils.rm(benchmark.scratch);
        }
    }

    private void articles(Path folder) throws IOException, InterruptedException {
        Path links = Files.createDirectory(scratch.resolve("articles"));
        List<Path> files = InputFiles.under(List.of(folder), System.err::println);
        Figures baseline = time("Parse and tokenize, one thread", "2g", "parse", folder);
        Figures whole = time("Import", "2g", "import", folder, scratch.resolve("whole"));
        System.out.printf(Locale.ROOT, "The import takes %.2f times as long%n", whole.seconds() / baseline.seconds());

        link(files.subList(ADDED, files.size()), links);
        time("Import all but " + ADDED, "2g", "import", links, scratch.resolve("grown"));
        link(files.subList(0, ADDED), links);
        Figures added = time("Import the folder again, with them", "2g", "import", links, scratch.resolve("grown"));
        System.out.printf(
                Locale.ROOT,
                "It parsed %d files, in %.2f of a whole import's time%n",
                added.count(),
                added.seconds() / whole.seconds());
    }

    private static void link(List<Path> files, Path folder) throws IOException {
        for (Path file : files) {
            Files.createSymbolicLink(folder.resolve(file.getFileName()), file.toAbsolutePath());
        }
    }

    private Cost citations(int works) throws IOException, InterruptedException {
        Path table = scratch.resolve(works + ".csv");
        var references = SkewedGraph.references(works, 1);
        SkewedGraph.write(references, table);
        String label = String.format(Locale.ROOT, "%,d works, %,d citations", works, references.valueCount());
        return cost(label, "import", table);
    }

    private Cost papers(int papers) throws IOException, InterruptedException {
        return cost(String.format(Locale.ROOT, "%,d papers", papers), "generate", papers);
    }

    /** Runs a job once for its time, and once for its peak of live heap. */
    private Cost cost(String label, String job, Object input) throws IOException, InterruptedException {
        Path workspace = scratch.resolve("workspace");
        double seconds = time(label, "4g", job, input, workspace).seconds();
        IOUtils.rm(workspace);
        double megabytes = run(List.of("-Xmx4g", "-D" + ImportJob.WATCH_HEAP + "=true"), job, input, workspace)
                .megabytes();
        IOUtils.rm(workspace);
        System.out.printf(Locale.ROOT, "%-40s %7.0f MB of live heap%n", label, megabytes);
        return new Cost(seconds, megabytes);
    }

    private static void compare(Cost small, Cost large) {
        System.out.printf(
                Locale.ROOT,
                "Ten times the size costs %.1f times the time and %.1f times the heap%n",
                large.seconds() / small.seconds(),
                large.megabytes() / small.megabytes());
    }

    private static Figures time(String label, String heap, Object... job) throws IOException, InterruptedException {
        List<String> flags = new ArrayList<>(job[0].equals("parse") ? List.of() : LAUNCHER_FLAGS);
        flags.add("-Xmx" + heap);
        Figures figures = run(flags, job);
        System.out.printf(
                Locale.ROOT, "%-40s %7.1f s, %.1f s of CPU%n", label, figures.seconds(), figures.cpuSeconds());
        return figures;
    }

    private static Figures run(List<String> flags, Object... job) throws IOException, InterruptedException {
        Process process = Jvm.start(flags, ImportJob.class, job);
        String line = process.inputReader().readLine();
        if (process.waitFor() != 0) {
            throw new IOException("The job " + List.of(job) + " failed");
        }
        String[] figures = line.split(" ", -1);
        return new Figures(
                Double.parseDouble(figures[0]),
                Long.parseLong(figures[1]) / 1e6,
                Long.parseLong(figures[2]),
                Double.parseDouble(figures[3]));
    }
}

package org.ibid.bench.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.lucene.util.IOUtils;
import org.ibid.bench.store.Job.Figures;
import org.ibid.formats.input.InputFiles;

/**
 * Times whole imports of a folder of XML articles, from reading to the search index, each in a new JVM with a 2 GB heap.
 * Beside them are one thread that only parses and tokenizes, and 100 articles added to the rest.
 */
public final class ImportBenchmark {
    private static final int ADDED = 100;

    private ImportBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length != 1) {
            throw new IllegalArgumentException("Give a folder of articles");
        }
        Path scratch = Files.createTempDirectory("ibid-import");
        try {
            articles(Path.of(args[0]), scratch);
        } finally {
            IOUtils.rm(scratch);
        }
    }

    private static void articles(Path folder, Path scratch) throws IOException, InterruptedException {
        Path links = Files.createDirectory(scratch.resolve("articles"));
        List<Path> files = InputFiles.under(List.of(folder), System.err::println);
        Figures baseline = time("Parse and tokenize, one thread", "parse", folder);
        Figures whole = time("Import", "import", folder, scratch.resolve("whole"));
        System.out.printf(Locale.ROOT, "The import takes %.2f times as long%n", whole.seconds() / baseline.seconds());

        link(files.subList(ADDED, files.size()), links);
        time("Import all but " + ADDED, "import", links, scratch.resolve("grown"));
        link(files.subList(0, ADDED), links);
        Figures added = time("Import the folder again, with them", "import", links, scratch.resolve("grown"));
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

    private static Figures time(String label, Object... job) throws IOException, InterruptedException {
        List<String> flags = new ArrayList<>(job[0].equals("parse") ? List.of() : Job.IMPORT_FLAGS);
        flags.add("-Xmx2g");
        Figures figures = Job.run(flags, job);
        System.out.printf(
                Locale.ROOT, "%-40s %7.1f s, %.1f s of CPU%n", label, figures.seconds(), figures.cpuSeconds());
        return figures;
    }
}

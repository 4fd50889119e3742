package org.ibid.bench.store;

import com.ctc.wstx.stax.WstxInputFactory;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.ibid.Workspace;
import org.ibid.api.Progress;
import org.ibid.api.related.RelatedQuery;
import org.ibid.api.topic.Credit;
import org.ibid.api.topic.ModelKind;
import org.ibid.api.topic.TrainOptions;
import org.ibid.core.corpus.Corpus;
import org.ibid.engine.search.SearchIndexes;
import org.ibid.engine.store.Editor;
import org.ibid.engine.store.Store;
import org.ibid.engine.text.WordAnalyzer;
import org.ibid.formats.input.InputFiles;

/** One measured job, in a JVM of its own. */
final class Job {
    /** The property that turns on the {@link HeapWatch}. */
    static final String WATCH_HEAP = "watchHeap";

    /** What the launcher sets for an import, in which the compiler would otherwise use more time than it saves. */
    static final List<String> IMPORT_FLAGS = List.of("-XX:FreqInlineSize=50", "-XX:InlineSmallCode=800");

    private static final int TOPICS = 200;
    private static final int SWEEPS = 10;
    private static final int QUERIES = 100;

    /** @param count the tokens that were parsed or trained on, the files imported, the cited authors or the results */
    record Figures(double seconds, double megabytes, long count, double cpuSeconds) {}

    private Job() {}

    static Figures run(List<String> flags, Object... job) throws IOException, InterruptedException {
        Process process = Jvm.start(flags, Job.class, job);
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

    static void main(String[] args) throws IOException, XMLStreamException {
        var heap = new HeapWatch();
        if (Boolean.getBoolean(WATCH_HEAP)) {
            heap.start();
        }
        long start = System.nanoTime();
        long count = switch (args[0]) {
            case "parse" -> parseAndTokenize(Path.of(args[1]));
            case "import" -> importFiles(Path.of(args[1]), Path.of(args[2]));
            case "generate" -> importGenerated(Integer.parseInt(args[1]), Path.of(args[2]));
            case "train" -> train(Path.of(args[1]));
            case "query" -> query(Integer.parseInt(args[1]), Path.of(args[2]));
            default -> throw new IllegalArgumentException(args[0]);
        };
        long paused = heap.pausedNanos();
        double seconds = (System.nanoTime() - start - paused) / 1e9;
        Duration processor = ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
        System.out.println(seconds + " " + heap.peakBytes() + " " + count + " " + processor.toMillis() / 1e3);
    }

    /** The least that any reader must do, with none of Ibid's own reading: Woodstox, and then Lucene's tokenizer. */
    private static long parseAndTokenize(Path folder) throws IOException, XMLStreamException {
        var parser = new WstxInputFactory();
        parser.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        long[] tokens = {0};
        for (Path file : InputFiles.under(List.of(folder), System.err::println)) {
            var text = new StringBuilder();
            try (InputStream in = Files.newInputStream(file)) {
                XMLStreamReader xml = parser.createXMLStreamReader(in);
                while (xml.hasNext()) {
                    if (xml.next() == XMLStreamReader.CHARACTERS && !xml.isWhiteSpace()) {
                        text.append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength())
                                .append(' ');
                    }
                }
                xml.close();
            }
            WordAnalyzer.PLAIN.forEachWord(text.toString(), (_, _, _) -> tokens[0]++);
        }
        return tokens[0];
    }

    private static long importFiles(Path input, Path folder) {
        try (Workspace workspace = Workspace.open(folder)) {
            return workspace.sources().importFiles(input).filesRead();
        }
    }

    private static long importGenerated(int papers, Path folder) {
        try (var store = new Store(folder);
                var indexes = new SearchIndexes(folder)) {
            new Editor(store, Progress.NONE)
                    .importRecords(Map.of("generated", new ZipfLiterature(papers)), "generated");
            indexes.of(store.literature());
            Corpus corpus = store.literature().corpus();
            return Arrays.stream(corpus.references().values())
                    .distinct()
                    .flatMap(work -> Arrays.stream(corpus.authors().row(work)))
                    .distinct()
                    .count();
        }
    }

    /** With sampled credit, each cited author has a row of counts. */
    private static long train(Path folder) {
        try (Workspace workspace = Workspace.open(folder)) {
            TrainOptions options = TrainOptions.defaults()
                    .withModel(ModelKind.ACT)
                    .withCredit(Credit.SAMPLED)
                    .withTopics(TOPICS)
                    .withIterations(SWEEPS);
            return workspace.topics().train(options, Progress.NONE).tokens();
        }
    }

    private static long query(int papers, Path folder) {
        try (Workspace workspace = Workspace.open(folder)) {
            return IntStream.range(0, QUERIES)
                    .mapToObj(query -> List.of(ZipfLiterature.id(query * (papers / QUERIES))))
                    .mapToLong(seeds -> workspace
                            .recommendations()
                            .related(RelatedQuery.forSeeds(seeds).build())
                            .results()
                            .size())
                    .sum();
        }
    }
}

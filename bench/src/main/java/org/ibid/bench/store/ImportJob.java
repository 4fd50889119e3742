package org.ibid.bench.store;

import com.ctc.wstx.stax.WstxInputFactory;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.ibid.Workspace;
import org.ibid.api.Progress;
import org.ibid.engine.sample.FictionalLiterature;
import org.ibid.engine.search.SearchIndexes;
import org.ibid.engine.store.Editor;
import org.ibid.engine.store.Store;
import org.ibid.engine.text.WordAnalyzer;
import org.ibid.formats.SourceRecord;
import org.ibid.formats.input.InputFiles;

/** One measured job of {@link ImportBenchmark}. It prints its seconds, its peak heap, how much it read and its CPU seconds. */
final class ImportJob {
    /** The property that turns on the measuring of the heap, which spoils the timing. */
    static final String WATCH_HEAP = "watchHeap";

    private ImportJob() {}

    static void main(String[] args) throws IOException, XMLStreamException {
        var peak = new AtomicLong();
        if (Boolean.getBoolean(WATCH_HEAP)) {
            Thread.ofPlatform().daemon().start(() -> watchHeap(peak));
        }
        long start = System.nanoTime();
        long count = switch (args[0]) {
            case "parse" -> parseAndTokenize(Path.of(args[1]));
            case "import" -> importFiles(Path.of(args[1]), Path.of(args[2]));
            case "generate" -> importGenerated(Integer.parseInt(args[1]), Path.of(args[2]));
            default -> throw new IllegalArgumentException(args[0]);
        };
        Duration processor = ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
        System.out.println(
                (System.nanoTime() - start) / 1e9 + " " + peak.get() + " " + count + " " + processor.toMillis() / 1e3);
    }

    /** Collects all garbage again and again, for about half of the time, and keeps the most that was left. */
    private static void watchHeap(AtomicLong peak) {
        while (true) {
            long start = System.nanoTime();
            System.gc();
            long live = ManagementFactory.getMemoryPoolMXBeans().stream()
                    .filter(pool -> pool.getType() == MemoryType.HEAP)
                    .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                    .sum();
            peak.accumulateAndGet(live, Math::max);
            LockSupport.parkNanos(System.nanoTime() - start);
        }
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
            Iterable<SourceRecord> records = () ->
                    FictionalLiterature.SAMPLE.withPapers(papers).records().iterator();
            new Editor(store, Progress.NONE).importRecords(Map.of("generated", records), "generated");
            indexes.of(store.literature());
            return store.holdings().papers();
        }
    }
}

package org.ibid.bench.topic;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs gensim's AuthorTopicModel with its default settings. */
final class Gensim {
    private Gensim() {}

    /** The training time up to the end of a pass, and the held-out perplexity there. */
    record Pass(double seconds, double perplexity) {}

    /** The best of the passes that start within the time limit. */
    static Pass best(String python, HeldOut corpus, int topics, int seconds) throws IOException, InterruptedException {
        Path file = Files.createTempFile("ibid-documents", ".tsv");
        try {
            write(corpus, file);
            String words = "" + corpus.shown().vocabularySize();
            Process process = new ProcessBuilder(python, "-", file.toString(), words, "" + topics, "" + seconds)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            try (InputStream script = Objects.requireNonNull(Gensim.class.getResourceAsStream("gensim_atm.py"));
                    OutputStream input = process.getOutputStream()) {
                script.transferTo(input);
            }
            List<String> lines = process.inputReader().readAllLines();
            if (process.waitFor() != 0) {
                throw new IOException(python + " failed. It needs gensim 4.");
            }
            return lines.stream()
                    .map(line -> line.split(" ", 2))
                    .map(fields -> new Pass(Double.parseDouble(fields[0]), Double.parseDouble(fields[1])))
                    .min(Comparator.comparingDouble(Pass::perplexity))
                    .orElseThrow();
        } finally {
            Files.delete(file);
        }
    }

    private static void write(HeldOut corpus, Path file) throws IOException {
        List<String> lines = IntStream.range(0, corpus.shown().documentCount())
                .mapToObj(document -> Stream.of(
                                corpus.shown().owners(), corpus.shown().words(), corpus.hidden())
                        .map(lists -> Arrays.stream(lists.row(document))
                                .mapToObj(Integer::toString)
                                .collect(Collectors.joining(" ")))
                        .collect(Collectors.joining("\t")))
                .toList();
        Files.write(file, lines);
    }
}

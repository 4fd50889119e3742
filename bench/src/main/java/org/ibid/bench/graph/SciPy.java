package org.ibid.bench.graph;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.ibid.core.corpus.IntLists;

/** Runs regularized Laplacian queries in SciPy. */
final class SciPy {
    private SciPy() {}

    /** One query's time, and its best score for a work other than the seed. */
    record Answer(double seconds, double bestScore) {}

    static List<Answer> solve(
            String python, Path folder, IntLists references, double beta, double residual, int[] seeds)
            throws IOException, InterruptedException {
        write(references.offsets(), folder.resolve("offsets.bin"));
        write(references.values(), folder.resolve("values.bin"));
        List<String> command = new ArrayList<>(List.of(python, "-", folder.toString(), "" + beta, "" + residual));
        Arrays.stream(seeds).forEach(seed -> command.add("" + seed));
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (InputStream script = Objects.requireNonNull(SciPy.class.getResourceAsStream("scipy_laplacian.py"));
                OutputStream input = process.getOutputStream()) {
            script.transferTo(input);
        }
        List<Answer> answers = process.inputReader().readAllLines().stream()
                .map(line -> line.split(" ", 2))
                .map(fields -> new Answer(Double.parseDouble(fields[0]), Double.parseDouble(fields[1])))
                .toList();
        if (process.waitFor() != 0) {
            throw new IOException(python + " failed. It needs SciPy 1.12 or later.");
        }
        return answers;
    }

    private static void write(int[] values, Path file) throws IOException {
        try (var out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            for (int value : values) {
                out.writeInt(value);
            }
        }
    }
}

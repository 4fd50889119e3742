package org.ibid.bench.app;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.ibid.Workspace;

/** Times whole commands beside Python's import of gensim. The arguments are a trained workspace and an interpreter. */
public final class StartupBenchmark {
    private static final int RUNS = 11;
    private static final String PEER = "import gensim";

    private StartupBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        String ibid = System.getProperty("ibid.launcher", "./ibid");
        String seed;
        try (Workspace workspace = Workspace.open(Path.of(args[0]))) {
            seed = workspace
                    .recommendations()
                    .important(1)
                    .authorities()
                    .getFirst()
                    .work()
                    .id();
        }
        Map<String, List<String>> commands = new LinkedHashMap<>();
        commands.put(PEER, List.of(args[1], "-c", PEER));
        commands.put("ibid related", List.of(ibid, "related", seed, "-w", args[0]));
        commands.put("ibid topics", List.of(ibid, "topics", "-w", args[0]));
        double peer = Double.NaN;
        for (Map.Entry<String, List<String>> command : commands.entrySet()) {
            double seconds = medianSeconds(command.getValue());
            peer = command.getKey().equals(PEER) ? seconds : peer;
            System.out.printf(
                    Locale.ROOT, "%-14s %.3f s, %.2f of gensim's%n", command.getKey(), seconds, seconds / peer);
        }
    }

    private static double medianSeconds(List<String> command) throws IOException, InterruptedException {
        double[] seconds = new double[RUNS];
        for (int run = 0; run < RUNS; run++) {
            long start = System.nanoTime();
            Process process = new ProcessBuilder(command)
                    .redirectOutput(Redirect.DISCARD)
                    .redirectError(Redirect.INHERIT)
                    .start();
            if (process.waitFor() != 0) {
                throw new IOException(command + " failed");
            }
            seconds[run] = (System.nanoTime() - start) / 1e9;
        }
        Arrays.sort(seconds);
        return seconds[RUNS / 2];
    }
}

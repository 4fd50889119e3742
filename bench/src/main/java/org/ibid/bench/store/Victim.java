package org.ibid.bench.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.ibid.Workspace;
import org.ibid.api.Progress;
import org.ibid.api.topic.TrainOptions;

/** The process that {@link KillHarness} kills. It prints a line when it starts to write, and after each write. */
final class Victim {
    private Victim() {}

    static void main(String[] args) throws IOException {
        Path folder = Path.of(args[1]);
        int number = Integer.parseInt(args[2]);
        try (Workspace workspace = Workspace.open(folder)) {
            workspace.catalog().status();
            System.out.println(number);
            if (args[0].equals("train")) {
                workspace.topics().train(options(number), Progress.NONE);
                return;
            }
            // The check ends a victim whose harness has died.
            for (int edition = number + 1; !System.out.checkError(); edition++) {
                workspace.sources().importFiles(writeTable(folder.resolveSibling("papers.csv"), edition));
                System.out.println(edition);
            }
        }
    }

    static TrainOptions options(int sweeps) {
        return TrainOptions.defaults().withTopics(8).withThreads(1).withIterations(sweeps);
    }

    /** Writes one edition of a table, which has as many papers as its number. */
    static Path writeTable(Path file, int edition) throws IOException {
        var table = new StringBuilder("id,title,authors,year,references\n");
        for (int paper = 1; paper <= edition; paper++) {
            table.append("k%d,Field notes %d of edition %d,Jane Doe,2020,k%d%n"
                    .formatted(paper, paper, edition, (paper + 1) / 2));
        }
        return Files.writeString(file, table);
    }
}

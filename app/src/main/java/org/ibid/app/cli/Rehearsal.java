package org.ibid.app.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** Runs the quick commands on the sample. The launcher records which classes they load, in the JDK's AOT cache. */
public final class Rehearsal {
    private static final List<String> COMMANDS = List.of(
            "explore --no-serve",
            "status",
            "search dragon",
            "show fictional-9",
            "related fictional-9 fictional-17",
            "related fictional-9 --method laplacian",
            "related dragon",
            "important",
            "topics",
            "topics 0");

    private Rehearsal() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createTempDirectory("ibid-rehearsal");
        try {
            Path workspace = folder.resolve("workspace");
            for (String command : COMMANDS) {
                run(workspace, command.split(" "));
            }
            String draft = Files.writeString(folder.resolve("draft.txt"), "Dragon hoards\n\nThe lair of a wyvern.")
                    .toString();
            run(workspace, "suggest", draft);
            run(workspace, "reviewers", draft);
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    private static void run(Path workspace, String... words) {
        PrintWriter discard = new PrintWriter(Writer.nullWriter());
        for (List<String> format : List.of(List.<String>of(), List.of("--format", "json"))) {
            Stream<String> line = Stream.of(List.of(words), format, List.of("-w", workspace.toString()))
                    .flatMap(List::stream);
            Main.run(discard, discard, line.toArray(String[]::new));
        }
    }
}

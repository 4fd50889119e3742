package org.ibid.app.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Runs the command line in this process, on one workspace. */
record Cli(Path workspace) {
    record Run(int exitCode, String out, String err) {
        JsonNode json() {
            return JsonMapper.shared().readTree(out);
        }
    }

    Run run(Object... args) {
        var out = new StringWriter();
        var err = new StringWriter();
        String[] words = Stream.concat(Stream.of(args), Stream.of("-w", workspace))
                .map(String::valueOf)
                .toArray(String[]::new);
        int exitCode = Main.run(new PrintWriter(out), new PrintWriter(err), words);
        return new Run(exitCode, out.toString(), err.toString());
    }
}

package org.ibid.app.cli;

import org.ibid.api.InvalidOptionException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --top} option of every command that prints a list. */
final class TopOption {
    @Option(names = "--top", paramLabel = "N", order = 99, description = "List at most N results; 0 lists all.")
    private @Nullable Integer top;

    /** The user's limit or else the command's own. Zero means no limit. */
    int orElse(int usual) {
        if (top == null) {
            return usual;
        }
        InvalidOptionException.require(top >= 0, "--top takes a positive number, or 0 for no limit.");
        return top;
    }
}

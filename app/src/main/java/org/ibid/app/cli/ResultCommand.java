package org.ibid.app.cli;

import java.io.IOException;
import java.util.function.Supplier;
import org.ibid.api.InvalidOptionException;
import org.ibid.app.Json;
import picocli.CommandLine.Option;

/** A command that prints a result in the format that the user picks. */
abstract class ResultCommand extends WorkspaceCommand {
    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            defaultValue = "table",
            order = 100,
            description = "table (default), json or csv; a list of works also takes bibtex or ris.")
    private OutputFormat format;

    final OutputFormat format() {
        return format;
    }

    /** Whether the result is a list of works, which has the formats of a library too. */
    boolean listsWorks() {
        return false;
    }

    @Override
    final void checkUsage() {
        InvalidOptionException.require(
                listsWorks() || (format != OutputFormat.BIBTEX && format != OutputFormat.RIS),
                "This result takes --format table, json or csv.");
    }

    /** Prints a result whose terminal form is its table. */
    final void print(Object result, Supplier<Table> table) throws IOException {
        print(result, table, () -> table.get().print(out()));
    }

    /** Prints the result itself as JSON, its table as CSV, or whatever {@code forTerminal} prints. */
    final void print(Object result, Supplier<Table> table, Runnable forTerminal) throws IOException {
        switch (format) {
            case TABLE -> forTerminal.run();
            case JSON -> out().println(Json.write(result));
            case CSV -> table.get().printCsv(out());
            case BIBTEX, RIS -> throw new IllegalStateException("Only a list of works has the format " + format);
        }
    }
}

package org.ibid.app.cli;

import static org.ibid.app.Display.count;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import org.ibid.Workspace;
import org.ibid.api.IbidException;
import org.ibid.api.source.ImportOptions;
import org.ibid.api.source.ImportReport;
import org.ibid.api.source.Notice;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "import", description = "Reads files, folders and archives, telling each format by its content.")
final class ImportCommand extends ResultCommand {
    private static final int PLACES_FOR_ONE_CAUSE = 20;

    @Parameters(paramLabel = "PATH", arity = "1..*", description = "Articles, database exports, libraries or tables.")
    private List<Path> paths;

    @Option(names = "--grobid", paramLabel = "URL", description = "The GROBID server to send PDFs to.")
    private @Nullable URI grobid;

    @Override
    void run(Workspace workspace) throws IOException {
        ImportReport report = workspace.sources().importFiles(paths, new ImportOptions(grobid), progress());
        warnOrFail(this, report);
        print(report, () -> HoldingsText.table(report.holdings()), () -> printSummary(this, report));
    }

    /** Prints what could not be read to standard error, and fails if that was everything. */
    static void warnOrFail(WorkspaceCommand command, ImportReport report) {
        warn(command, "Skipped ", report.problems());
        if (report.problemCount() > report.problems().size()) {
            command.warn(
                    "Skipped " + count(report.problemCount() - report.problems().size(), "more part") + ".");
        }
        warn(command, "Note on ", report.advice());
        if (report.failed()) {
            throw new IbidException(
                    report.problemCount() == 0 ? "There are no files to import." : "Nothing could be imported.");
        }
        report.holdings().warnings().forEach(command::warn);
    }

    static void printSummary(WorkspaceCommand command, ImportReport report) {
        command.say("Read " + count(report.recordsRead(), "record") + " from " + count(report.filesRead(), "file") + "."
                + unlessZero(report.filesReplaced(), " Replaced the records of ", "changed file", ".")
                + unlessZero(report.filesUnchanged(), " Kept ", "unchanged file", ".")
                + unlessZero(report.filesSkipped(), " Skipped ", "file", ".")
                + unlessZero(report.problemCount(), " Met ", "problem", " in all."));
        HoldingsText.print(command, report.holdings());
    }

    private static String unlessZero(long number, String before, String noun, String after) {
        return number == 0 ? "" : before + count(number, noun) + after;
    }

    /** A cause that many places share is given once. */
    private static void warn(WorkspaceCommand command, String opening, List<Notice> notices) {
        notices.stream()
                .collect(Collectors.groupingBy(Notice::message, LinkedHashMap::new, Collectors.toList()))
                .forEach((message, alike) -> {
                    command.warn(opening + alike.getFirst().place() + ": " + message);
                    alike.stream()
                            .limit(PLACES_FOR_ONE_CAUSE)
                            .skip(1)
                            .forEach(notice -> command.warn("  likewise " + notice.place()));
                    if (alike.size() > PLACES_FOR_ONE_CAUSE) {
                        command.warn("  and " + count(alike.size() - PLACES_FOR_ONE_CAUSE, "other")
                                + ", which --format json lists");
                    }
                });
    }
}

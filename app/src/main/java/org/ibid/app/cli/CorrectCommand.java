package org.ibid.app.cli;

import static org.ibid.app.Display.count;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.io.IOException;
import java.nio.file.Path;
import org.ibid.Workspace;
import org.ibid.api.source.Holdings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "correct",
        description = "Merges or splits works and people, as a file says. The corrections survive later imports.",
        footer = {
            "%nEach line is one of these, with ids from 'ibid search' and 'ibid show':",
            "  merge works WORK WORK...",
            "  merge people PERSON PERSON...",
            "  split work WORK PART...        an identifier, \"title\" or year to take out",
            "  split person PERSON WORK...    works that are by a namesake",
            "Edit the file and run this again to change them. 'ibid remove FILE' undoes them."
        })
final class CorrectCommand extends ResultCommand {
    @Parameters(paramLabel = "FILE", description = "The corrections, one to a line.")
    private Path file;

    record Result(long corrections, @JsonUnwrapped Holdings holdings) {}

    @Override
    void run(Workspace workspace) throws IOException {
        long corrections = workspace.sources().correct(file, progress()).records();
        Holdings holdings = workspace.catalog().holdings();
        holdings.warnings().forEach(this::warn);
        print(new Result(corrections, holdings), () -> HoldingsText.table(holdings), () -> {
            say("Applied " + count(corrections, "correction") + ".");
            say(HoldingsText.totals(holdings));
        });
    }
}

package org.ibid.app.cli;

import static org.ibid.app.Display.count;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.io.IOException;
import java.util.List;
import org.ibid.Workspace;
import org.ibid.api.source.Holdings;
import org.ibid.api.source.ImportedSource;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "remove", description = "Takes imported files or corrections out of the workspace.")
final class RemoveCommand extends ResultCommand {
    @Parameters(
            paramLabel = "SOURCE",
            arity = "1..*",
            description = "A file, a folder, or a name that 'ibid status' lists. Nothing is deleted from disk.")
    private List<String> names;

    record Result(
            List<ImportedSource> removed, @JsonUnwrapped Holdings holdings) {}

    @Override
    void run(Workspace workspace) throws IOException {
        List<ImportedSource> removed = workspace.sources().remove(names, progress());
        Holdings holdings = workspace.catalog().holdings();
        holdings.warnings().forEach(this::warn);
        print(new Result(removed, holdings), () -> HoldingsText.table(removed), () -> {
            say("Removed " + (removed.size() == 1 ? removed.getFirst().name() : count(removed.size(), "source")) + ".");
            say(HoldingsText.totals(holdings));
        });
    }
}

package org.ibid.app.cli;

import static java.util.stream.Collectors.joining;
import static org.ibid.app.Display.count;
import static org.ibid.app.cli.HoldingsText.label;

import java.io.IOException;
import java.util.List;
import org.ibid.Workspace;
import org.ibid.api.catalog.Status;
import org.ibid.api.source.Feature;
import org.ibid.api.source.ImportedSource;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "status",
        description = "Says what the workspace holds, what is missing, and which features that allows.")
final class StatusCommand extends ResultCommand {
    private static final int USUAL_SOURCES = 10;

    @Mixin
    private TopOption top;

    @Override
    void run(Workspace workspace) throws IOException {
        int limit = top.orElse(USUAL_SOURCES);
        Status status = workspace.catalog().status();
        status.holdings().warnings().forEach(this::warn);
        print(status, () -> HoldingsText.table(status.holdings()), () -> printSummary(status, limit));
    }

    private void printSummary(Status status, int limit) {
        if (status.sources().isEmpty()) {
            say("Nothing has been imported into " + status.directory() + ".");
            say("Name another workspace with --workspace, or start with 'ibid import PATH' or 'ibid explore'.");
            return;
        }
        HoldingsText.print(this, status.holdings());
        String allowed = status.holdings().features().stream()
                .filter(Feature::available)
                .map(Feature::name)
                .collect(joining("; "));
        say(label("Allows") + (allowed.isEmpty() ? "look-ups by id" : allowed));
        say(label("Model") + status.model().description());
        if (status.fictional()) {
            say(label("Fictional") + "all these papers and people are invented; the first real import removes them");
        }
        say("");
        List<ImportedSource> sources = status.sources();
        int shown = limit == 0 ? sources.size() : Math.min(limit, sources.size());
        HoldingsText.table(sources.subList(0, shown)).print(out());
        if (shown < sources.size()) {
            say("and " + count(sources.size() - shown, "other") + ", which --top 0 lists");
        }
    }
}

package org.ibid.app.cli;

import java.io.IOException;
import java.util.List;
import org.ibid.Workspace;
import org.ibid.api.catalog.SearchResults;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "search",
        description = "Finds works by the words of their titles and abstracts, their authors or their ids.")
final class SearchCommand extends ResultCommand {
    private static final int USUAL_RESULTS = 20;

    @Parameters(paramLabel = "QUERY", arity = "1..*", description = "Plain words; there is no query syntax.")
    private List<String> words;

    @Mixin
    private TopOption top;

    @Override
    boolean listsWorks() {
        return true;
    }

    @Override
    void run(Workspace workspace) throws IOException {
        SearchResults found = workspace.catalog().search(String.join(" ", words), top.orElse(USUAL_RESULTS));
        WorkLists.print(this, workspace, found, found.results(), () -> {
            if (found.results().isEmpty()) {
                warn("No work matches '" + found.query() + "'.");
            } else {
                WorkLists.table(found.results()).print(out());
            }
        });
    }
}

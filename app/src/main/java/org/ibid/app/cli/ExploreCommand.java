package org.ibid.app.cli;

import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.ibid.Fetcher;
import org.ibid.Workspace;
import org.ibid.api.catalog.Status;
import org.ibid.api.fetch.FetchOptions;
import org.ibid.api.source.ImportOptions;
import org.ibid.api.source.ImportReport;
import org.ibid.api.topic.TrainOptions;
import org.ibid.app.AutoTraining;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "explore", description = "Import, train, print an overview and open the explorer.")
final class ExploreCommand extends WorkspaceCommand {
    @Parameters(
            paramLabel = "PATH",
            description = "Files, folders, archives or DOIs. With none, an empty workspace gets a fictional sample.")
    private List<String> inputs = List.of();

    @Option(names = "--grobid", paramLabel = "URL", description = "The GROBID server to send PDFs to.")
    private @Nullable URI grobid;

    @Option(names = "--no-serve", description = "Stop after the overview.")
    private boolean noServe;

    @Mixin
    private ServerFlags server;

    @Override
    void run(Workspace workspace) {
        Status before = workspace.catalog().status();
        load(workspace);
        if (AutoTraining.isDue(before, workspace.catalog().status())) {
            workspace
                    .topics()
                    .train(TrainOptions.defaults(), progress())
                    .warnings()
                    .forEach(this::warn);
        }
        Overview.print(this, workspace);
        if (!noServe) {
            say("");
            server.serve(workspace, this);
        }
    }

    private void load(Workspace workspace) {
        Map<Boolean, List<String>> isDoi = inputs.stream()
                .collect(Collectors.partitioningBy(input -> Fetcher.isIdentifier(input) && !new File(input).exists()));
        List<Path> paths =
                isDoi.getOrDefault(false, List.of()).stream().map(Path::of).toList();
        List<String> dois = isDoi.getOrDefault(true, List.of());
        if (!paths.isEmpty()) {
            report(workspace.sources().importFiles(paths, new ImportOptions(grobid), progress()));
        }
        if (!dois.isEmpty()) {
            FetchCommand.report(this, workspace.fetcher().fetch(FetchOptions.ofIdentifiers(dois), progress()));
        }
        if (inputs.isEmpty() && workspace.catalog().holdings().papers() == 0) {
            report(workspace.sources().importSample(progress()));
        }
    }

    private void report(ImportReport report) {
        ImportCommand.warnOrFail(this, report);
        ImportCommand.printSummary(this, report);
    }
}

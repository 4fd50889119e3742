package org.ibid.app.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.ibid.Workspace;
import org.ibid.api.IbidException;
import org.ibid.api.fetch.Endpoint;
import org.ibid.api.fetch.FetchOptions;
import org.ibid.api.fetch.FetchResult;
import org.ibid.api.fetch.Service;
import org.ibid.app.cli.Table.Column;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "fetch",
        description = "Build a corpus from DOIs, a library file or a query, through OpenAlex or Europe PMC.",
        footer = "%nOpenAlex's key is read from OPENALEX_API_KEY. Run a fetch again to resume it.")
final class FetchCommand extends ResultCommand {
    @Parameters(paramLabel = "SEED", description = "A DOI, a PubMed or OpenAlex id, a library file, or a file of ids.")
    private List<String> seeds = List.of();

    @Option(names = "--query", paramLabel = "WORDS", defaultValue = "", description = "Take the works that match.")
    private String query;

    @Option(
            names = "--from",
            paramLabel = "SERVICE",
            defaultValue = "openalex",
            description = "openalex (default) for records and citations, or europepmc for open full text.")
    private Service service;

    @Option(
            names = "--depth",
            paramLabel = "N",
            description = "Steps to what the seeds cite and what cites them (default: 1, or 0 for a query).")
    private @Nullable Integer depth;

    @Option(
            names = "--budget",
            paramLabel = "N",
            defaultValue = "" + FetchOptions.DEFAULT_BUDGET,
            description = "The most papers to take beyond the named seeds (default: ${DEFAULT-VALUE}).")
    private int budget;

    @Option(names = "--refresh", description = "Ask again for answers that were cached in the last week.")
    private boolean refresh;

    @Option(names = "--url", paramLabel = "URL", description = "The service's address, for a mirror or a proxy.")
    private @Nullable String url;

    @Override
    void run(Workspace workspace) throws IOException {
        Endpoint endpoint = url == null ? Endpoint.of(service) : Endpoint.of(service, url);
        FetchResult result = workspace.fetcher().fetch(options(), endpoint, progress());
        print(result, () -> table(result), () -> say(summary(result)));
        report(this, result);
    }

    /** Prints what a fetch left out, and fails if a request did or if nothing was found. */
    static void report(WorkspaceCommand command, FetchResult result) {
        result.warnings().forEach(command::warn);
        result.failures().forEach(command::warn);
        if (!result.complete()) {
            throw new IbidException(
                    "The fetch is incomplete. What arrived is kept; run the same command again to resume.");
        }
        if (result.papers() == 0) {
            throw new IbidException("The service has none of the works that were asked for.");
        }
    }

    private FetchOptions options() {
        List<String> files =
                seeds.stream().filter(seed -> new File(seed).exists()).toList();
        List<String> identifiers =
                seeds.stream().filter(seed -> !files.contains(seed)).toList();
        FetchOptions options = FetchOptions.of(
                        service, identifiers, files.stream().map(Path::of).toList(), query)
                .withBudget(budget)
                .withRefresh(refresh);
        return depth == null ? options : options.withDepth(depth);
    }

    private static String summary(FetchResult result) {
        return result.papers() == 0
                ? "Fetched no papers."
                : "Fetched %d %s into the source '%s'."
                        .formatted(result.papers(), result.papers() == 1 ? "paper" : "papers", result.source());
    }

    private static Table table(FetchResult result) {
        return new Table(
                        Column.key("Source"),
                        Column.number("Papers"),
                        Column.number("Seeds"),
                        Column.number("Not found"),
                        Column.number("Dangling"),
                        Column.key("Cut short"),
                        Column.key("Complete"))
                .row(
                        result.source(),
                        result.papers(),
                        result.seeds().size(),
                        result.notFound().size(),
                        result.dangling(),
                        result.cutShort(),
                        result.complete());
    }
}

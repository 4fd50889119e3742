package org.ibid.app.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.ibid.api.related.KernelGraph;
import org.ibid.api.related.RelatedQuery;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The seeds and options that {@code related} and {@code compare} share. */
final class RelatedFlags {
    @Parameters(paramLabel = "SEED", description = "An id, a DOI, a title, or a library file such as a .bib.")
    private List<String> seeds = new ArrayList<>();

    @Option(
            names = "--graph",
            paramLabel = "GRAPH",
            description = "What neumann and laplacian run on: cocitation (default) or coupling.")
    private @Nullable KernelGraph graph;

    @Option(names = "--topic", paramLabel = "N", description = "Weight each citation by this topic's share in it.")
    private @Nullable Integer topic;

    @Option(names = "--not", paramLabel = "WORK", description = "Steer away from a work. Repeat it for more.")
    private List<String> rejected = new ArrayList<>();

    @Option(
            names = "--exclude",
            paramLabel = "FILE",
            description = "Leave out the works of a library file, or of a file with an id, DOI or title on each line.")
    private List<Path> excluded = new ArrayList<>();

    @Option(names = "--since", paramLabel = "YEAR", description = "Leave out works from before this year.")
    private @Nullable Integer since;

    boolean hasSeeds() {
        return !seeds.isEmpty();
    }

    /** A query for the seeds on the command line, where one that names a file is a library. */
    RelatedQuery.Builder query() {
        return query(seeds.stream().filter(seed -> !new File(seed).isFile()).toList())
                .seedLibraries(seeds.stream()
                        .filter(seed -> new File(seed).isFile())
                        .map(Path::of)
                        .toList());
    }

    RelatedQuery.Builder query(List<String> named) {
        return RelatedQuery.forSeeds(named)
                .graph(graph)
                .topic(topic)
                .rejected(rejected)
                .excludedLibraries(excluded)
                .since(since);
    }
}

package org.ibid.app.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.ibid.Cluster;
import org.ibid.Workspace;
import org.ibid.api.cluster.CutOptions;
import org.ibid.api.cluster.JobOutput;
import org.ibid.api.cluster.RelatedForAllOptions;
import org.ibid.api.related.KernelGraph;
import org.ibid.api.related.Method;
import org.ibid.api.related.RelatedQuery;
import org.ibid.app.cli.Table.Column;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "cluster",
        description = "Run jobs on Apache Spark: cut a field from OpenAlex, or find related works for all.",
        footer = "%nTo train on Spark, use 'ibid train --spark MASTER'.",
        mixinStandardHelpOptions = true,
        subcommands = {ClusterCommand.Cut.class, ClusterCommand.Shard.class, ClusterCommand.Related.class})
final class ClusterCommand {
    /** The master of a job that always runs on Spark. */
    static final class Master {
        @Option(
                names = "--spark",
                paramLabel = "MASTER",
                description = "Such as local[4] or spark://host:7077 (default: spark-submit's, or else local[*]).")
        private @Nullable String url;

        Cluster of(Workspace workspace) {
            return workspace.cluster(url);
        }
    }

    /** A job that writes a folder. */
    abstract static class Job extends ResultCommand {
        /** The summary is a format for the folder and the number of works. */
        final void report(JobOutput output, String summary) throws IOException {
            output.warnings().forEach(this::warn);
            print(
                    output,
                    () -> new Table(Column.key("Folder"), Column.number("Works")).row(output.folder(), output.works()),
                    () -> say(String.format(Locale.ROOT, summary, output.folder(), output.works())));
        }
    }

    @Command(name = "cut", description = "Select a field from an OpenAlex snapshot, as files for 'ibid import'.")
    static final class Cut extends Job {
        @Parameters(
                index = "0",
                paramLabel = "SNAPSHOT",
                description = "The snapshot's works, at any path that Spark reads.")
        private String snapshot;

        @Parameters(index = "1", paramLabel = "OUTPUT", description = "A folder that does not exist yet.")
        private String output;

        @Parameters(
                index = "2..*",
                paramLabel = "SEED",
                description = "A DOI, a PubMed or OpenAlex id, a library file, or a file of ids.")
        private List<String> seeds = List.of();

        @Option(
                names = "--depth",
                paramLabel = "N",
                description = "Steps to what the seeds cite and what cites them (default: 1).")
        private int depth = CutOptions.DEFAULT_DEPTH;

        @Option(
                names = "--topic",
                paramLabel = "TOPIC",
                description = "The id or name of a topic, subfield, field, domain or concept. Repeat it for more.")
        private List<String> topics = List.of();

        @Option(names = "--since", paramLabel = "YEAR", description = "The first year to take.")
        private @Nullable Integer since;

        @Option(names = "--until", paramLabel = "YEAR", description = "The last year to take.")
        private @Nullable Integer until;

        @Mixin
        private Master master;

        @Override
        void run(Workspace workspace) throws IOException {
            List<String> files =
                    seeds.stream().filter(seed -> new File(seed).exists()).toList();
            CutOptions options = CutOptions.of(snapshot, output)
                    .withSeeds(
                            seeds.stream().filter(seed -> !files.contains(seed)).toList(),
                            files.stream().map(Path::of).toList())
                    .withDepth(depth)
                    .withTopics(topics)
                    .withYears(since, until);
            report(master.of(workspace).cut(options, progress()), "Wrote the selected works to %s: %,d in all.");
        }
    }

    @Command(name = "shard", description = "Write the papers for 'ibid train --shards', ahead of the job.")
    static final class Shard extends Job {
        @Parameters(paramLabel = "FOLDER", description = "A folder that every executor can read and write.")
        private String folder;

        @Override
        void run(Workspace workspace) throws IOException {
            report(workspace.cluster(null).shard(folder, progress()), "Wrote the papers to %s: %,d in all.");
        }
    }

    @Command(name = "related", description = "Write the related works of every work, as Parquet.")
    static final class Related extends Job {
        @Parameters(paramLabel = "OUTPUT", description = "A folder that does not exist yet.")
        private String output;

        @Option(
                names = "--method",
                paramLabel = "METHOD",
                description = "blend (default), cocitation, coupling, neumann, laplacian or pagerank.")
        private Method method = Method.BLEND;

        @Option(names = "--graph", paramLabel = "GRAPH", description = "As in 'ibid related'.")
        private @Nullable KernelGraph graph;

        @Option(names = "--beta", paramLabel = "B", description = "As in 'ibid related'.")
        private @Nullable Double beta;

        @Option(names = "--importance", paramLabel = "0..1", description = "As in 'ibid related'.")
        private @Nullable Double importance;

        @Mixin
        private Master master;

        @Mixin
        private TopOption top;

        @Override
        void run(Workspace workspace) throws IOException {
            var options =
                    new RelatedForAllOptions(method, graph, beta, importance, top.orElse(RelatedQuery.DEFAULT_TOP));
            report(
                    master.of(workspace).relatedForAll(options, output, progress()),
                    "Sought related works for %2$,d works, and wrote those found to %1$s.");
        }
    }
}

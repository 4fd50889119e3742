package org.ibid.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.ibid.Exports;
import org.ibid.Workspace;
import org.ibid.api.InvalidOptionException;
import org.ibid.api.export.MapOptions;
import org.ibid.api.export.ScienceMap;
import org.ibid.api.related.KernelGraph;
import org.ibid.app.report.Report;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Write a map, a graph, tables or a report for other tools and people.")
final class ExportCommand extends WorkspaceCommand {
    private enum What {
        VOSVIEWER,
        GRAPHML,
        TABLES,
        REPORT,
        TOKENS
    }

    @Parameters(
            index = "0",
            paramLabel = "WHAT",
            description = {
                "vosviewer: a JSON map with its layout and clusters.",
                "graphml: the citation graph, for Gephi.",
                "tables: CSV files, in a folder or a .zip.",
                "report: one HTML file to send to a colleague.",
                "tokens: the words that train samples, for MALLET."
            })
    private What what;

    @Parameters(index = "1", paramLabel = "FILE", description = "The file to write, or - for standard output.")
    private Path file;

    @Option(
            names = "--graph",
            paramLabel = "GRAPH",
            defaultValue = "cocitation",
            description = "The links of a VOSviewer map: cocitation (default) or coupling.")
    private KernelGraph graph;

    @Option(
            names = "--top",
            paramLabel = "N",
            description = "How many works a VOSviewer map starts from (default: ${DEFAULT-VALUE}).")
    private int top = MapOptions.defaults().top();

    @Option(
            names = "--seed",
            paramLabel = "S",
            description = "The seed of a VOSviewer map (default: ${DEFAULT-VALUE}).")
    private long seed = MapOptions.defaults().seed();

    @Override
    void run(Workspace workspace) throws IOException {
        var mapOptions = new MapOptions(graph, top, seed);
        InvalidOptionException.require(
                what == What.VOSVIEWER || mapOptions.equals(MapOptions.defaults()),
                "--graph, --top and --seed apply only to vosviewer.");
        Exports exports = workspace.exports();
        switch (what) {
            case VOSVIEWER -> write(exports, out -> exports.vosViewer(map(exports, mapOptions), out));
            case GRAPHML -> write(exports, exports::graphMl);
            case REPORT -> write(exports, out -> Report.write(workspace, out));
            case TOKENS -> write(exports, out -> exports.tokens(out, progress()));
            case TABLES -> {
                InvalidOptionException.require(!isStandardOutput(), "Tables go into a folder or a .zip file.");
                exports.tables(file);
            }
        }
        if (!isStandardOutput()) {
            warn("Wrote " + file + ".");
        }
    }

    private ScienceMap map(Exports exports, MapOptions options) {
        ScienceMap map = exports.map(options);
        if (!map.items().isEmpty()) {
            warn("The map holds %d works. Left off as unconnected: %d."
                    .formatted(map.items().size(), map.unconnected().size()));
        }
        return map;
    }

    private void write(Exports exports, Exports.Content content) throws IOException {
        if (isStandardOutput()) {
            content.writeTo(out());
        } else {
            exports.toFile(file, content);
        }
    }

    private boolean isStandardOutput() {
        return file.toString().equals("-");
    }
}

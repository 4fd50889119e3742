package org.ibid.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.ibid.Workspace;
import org.ibid.api.IbidException;
import org.ibid.api.Progress;
import org.ibid.app.cli.Cli.Run;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;
import tools.jackson.databind.JsonNode;

class ExportCommandTest {
    private static final String TITLE = "=Ports <script>x</script> & {tides}";

    @TempDir
    static Path shared;

    /** Three papers cite a and b, two cite a and c, and one cites c with b. Nothing is cited together with d. */
    private static Cli small;

    private static Cli sample;
    private static long sampledTokens;

    @TempDir
    Path folder;

    @BeforeAll
    static void fillWorkspaces() throws IOException {
        small = new Cli(shared.resolve("small"));
        small.run("import", Files.writeString(shared.resolve("papers.csv"), """
                id,title,authors,year,references
                a,%s,"Doe, Jane; Roe, Karl",2001,
                b,Cranes at night,"Poe, Lea",2002,
                c,Quiet tugs,,,
                d,Lone\1 buoys\uFFFF,,2004,
                p,Study one,,2010,a;b
                q,Study two,,2011,a;b
                r,Study three,,2012,a;b;c
                s,Study four,,2013,a;c
                t,Study five,,2014,d
                """.formatted(TITLE)));
        try (Workspace workspace = Workspace.open(shared.resolve("sample"))) {
            workspace.sources().importSample(Progress.NONE);
        }
        sample = new Cli(shared.resolve("sample"));
        sampledTokens = sample.run("train", "--topics", 4, "--iterations", 2, "--format", "json")
                .json()
                .path("tokens")
                .asLong();
    }

    @Test
    void aMapLinksWorksByHowOftenTheyAreCitedTogether() {
        Run run = small.run("export", "vosviewer", "-");
        JsonNode network = run.json().path("network");

        assertThat(network.path("items").findValues("Citations"))
                .extracting(JsonNode::asInt)
                .containsExactly(4, 3, 2);
        assertThat(network.path("links"))
                .extracting(link -> link.path("source_id") + "-" + link.path("target_id") + ":" + link.path("strength"))
                .containsExactly("1-2:3", "1-3:2", "2-3:1");
        assertThat(network.at("/items/0/description").asString())
                .startsWith("=Ports &lt;script&gt;x&lt;/script&gt; &amp; ｛tides｝<br>");
        assertThat(run.err()).contains("unconnected: 1");
        assertThat(small.run("export", "vosviewer", "-", "--graph", "coupling")
                        .json()
                        .at("/network/items"))
                .hasSize(4);
    }

    @Test
    void aMapIsRepeatableAndPutsAClustersWorksTogether() {
        Run run = sample.run("export", "vosviewer", "-", "--top", 80);
        List<JsonNode> items = run.json().at("/network/items").valueStream().toList();

        assertThat(sample.run("export", "vosviewer", "-", "--top", 80).out()).isEqualTo(run.out());
        assertThat(meanDistance(items, true)).isLessThan(0.7 * meanDistance(items, false));
    }

    @Test
    void graphMlIsWellFormedWhateverTheTextHolds() throws Exception {
        Path file = folder.resolve("graph.graphml");
        small.run("export", "graphml", file);

        Document graph = DocumentBuilderFactory.newDefaultNSInstance()
                .newDocumentBuilder()
                .parse(file.toFile());
        assertThat(graph.getElementsByTagName("node").getLength()).isEqualTo(9);
        assertThat(graph.getElementsByTagName("edge").getLength()).isEqualTo(10);
        assertThat(graph.getElementsByTagName("node").item(0).getTextContent()).contains(TITLE);
    }

    @Test
    void tablesImportAgainAsTheSameCorpus() throws IOException {
        Path first = folder.resolve("first");
        Path second = folder.resolve("second");
        Cli copy = new Cli(folder.resolve("copy"));
        sample.run("export", "tables", first);
        sample.run("export", "tables", folder.resolve("tables.zip"));

        assertThat(copy.run("import", folder.resolve("tables.zip")).exitCode()).isZero();
        copy.run("export", "tables", second);

        assertThat(counts(copy)).isEqualTo(counts(sample));
        assertThat(withoutLastCells(second.resolve("papers.csv")))
                .isEqualTo(withoutLastCells(first.resolve("papers.csv")));
        assertThat(Files.readAllLines(first.resolve("topics.csv"))).hasSize(1 + 4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "bibtex", "ris"})
    void aListOfWorksImportsAgain(String format) throws IOException {
        Path list = Files.writeString(
                folder.resolve("list"),
                small.run("search", "ports cranes", "--format", format).out());
        Cli copy = new Cli(folder.resolve("copy"));
        copy.run("import", list);

        assertThat(counts(copy).getFirst()).isEqualTo(2);
        JsonNode work = copy.run("search", "ports", "--format", "json").json().at("/results/0");
        assertThat(work.path("id").asString()).isEqualTo("a");
        assertThat(work.path("title").asString()).isEqualTo(TITLE);
        assertThat(work.path("authors")).extracting(JsonNode::asString).containsExactly("Doe, Jane", "Roe, Karl");
    }

    @Test
    void tokensAreThoseThatTrainingSamples() {
        List<String> lines = sample.run("export", "tokens", "-").out().lines().toList();

        assertThat(lines).hasSize(counts(sample).getFirst());
        assertThat(lines.stream()
                        .mapToLong(line -> line.split("\\s+", -1).length - 2)
                        .sum())
                .isEqualTo(sampledTokens);
    }

    @Test
    void aReportKeepsTitlesAsTextAndAsksForNothing() {
        assertThat(small.run("export", "report", "-").out())
                .contains("Ports &lt;script&gt;", "<circle", "No topic model")
                .doesNotContain("<script", "src=", "href=", "url(");
        assertThat(sample.run("export", "report", "-").out())
                .contains("Who is cited for it", "<polyline")
                .doesNotContain("NaN");
    }

    @Test
    void neverReplacesAnImportedFile() {
        Run run = small.run("export", "tables", shared);

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).contains("was imported");
        assertThat(shared.resolve("papers.csv")).content().startsWith("id,title,authors,year,references");
        assertThat(shared.resolve("citations.csv")).doesNotExist();
    }

    @Test
    void neverReplacesAPartOfTheWorkspace() {
        Run run = small.run("export", "graphml", small.workspace().resolve("ibid.db"));

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).contains("is part of the workspace");
        assertThat(small.run("export", "graphml", small.workspace().resolve("graph.xml"))
                        .exitCode())
                .isZero();
    }

    @Test
    void aFailedExportLeavesTheOldFile() throws IOException {
        Path file = Files.writeString(folder.resolve("old.txt"), "old");
        try (Workspace workspace = Workspace.open(small.workspace())) {
            assertThatThrownBy(() -> workspace.exports().toFile(file, out -> {
                        out.write("new");
                        throw new IOException("No space left");
                    }))
                    .isInstanceOf(IbidException.class)
                    .hasMessageContaining("No space left");
        }
        assertThat(folder.toFile().list()).containsExactly("old.txt");
        assertThat(file).hasContent("old");
    }

    private static double meanDistance(List<JsonNode> items, boolean withinClusters) {
        return items.stream()
                .flatMapToDouble(one -> items.stream()
                        .filter(other -> one.path("cluster").equals(other.path("cluster")) == withinClusters)
                        .mapToDouble(other -> Math.hypot(
                                one.path("x").asDouble() - other.path("x").asDouble(),
                                one.path("y").asDouble() - other.path("y").asDouble())))
                .average()
                .orElseThrow();
    }

    private static List<Integer> counts(Cli cli) {
        JsonNode status = cli.run("status", "--format", "json").json();
        return Stream.of("papers", "works", "authors", "citations")
                .map(name -> status.path(name).asInt())
                .toList();
    }

    /** The last cell is the main topic, and a model is not imported. */
    private static List<String> withoutLastCells(Path table) throws IOException {
        return Files.readAllLines(table).stream()
                .map(line -> line.substring(0, line.lastIndexOf(',')))
                .toList();
    }
}

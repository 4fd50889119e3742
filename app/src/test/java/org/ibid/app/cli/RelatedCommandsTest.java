package org.ibid.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.ibid.Workspace;
import org.ibid.api.Progress;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class RelatedCommandsTest {
    @TempDir
    static Path folder;

    /** Two papers that cite a and b, so B has the block [[2, 2], [2, 2]], with ρ = 4. */
    private static Cli tiny;

    private static Cli sample;

    @BeforeAll
    static void importBoth() throws IOException {
        tiny = new Cli(folder.resolve("tiny"));
        tiny.run("import", Files.writeString(folder.resolve("citations.csv"), "citing,cited\np,a\np,b\nq,a\nq,b\n"));
        sample = new Cli(folder.resolve("sample"));
        try (Workspace workspace = Workspace.open(sample.workspace())) {
            workspace.sources().importSample(Progress.NONE);
        }
    }

    @Test
    void anUnreadableFileToExcludeGivesNoList() throws IOException {
        Path workbook = folder.resolve("screened.xlsx");
        try (var zip = new ZipOutputStream(Files.newOutputStream(workbook))) {
            zip.putNextEntry(new ZipEntry("[Content_Types].xml"));
            zip.write("<Types/>".getBytes(StandardCharsets.UTF_8));
        }
        Cli.Run run = tiny.run("related", "a", "--exclude", workbook);

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).contains("save the table as CSV");
    }

    private static Cli.Run run(Cli cli, String line) {
        return cli.run((Object[]) line.split(" "));
    }

    @ParameterizedTest
    @CsvSource({
        "a --method cocitation, b, 2",
        "p --method coupling, q, 2",
        "a --method neumann --beta 0.2, b, 10",
        "p --method neumann --graph coupling --importance 0.75, q, 8",
        "a --method laplacian --beta 1, b, 0.4",
        "a --method laplacian --beta 0.125 --importance 1, b, 0.5",
        "a --method pagerank --beta 0.5, p, 0.16666666667"
    })
    void scoresAreTheFormulasValues(String arguments, String best, double score) {
        JsonNode first = run(tiny, "related --format json " + arguments)
                .json()
                .get("results")
                .get(0);

        assertThat(first.get("id").asString()).isEqualTo(best);
        assertThat(first.get("score").asDouble()).isCloseTo(score, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({
        "a --method neumann --beta 0.3, 1/ρ = 0.2",
        "a --method neumann --importance 1, from 0 to below 1",
        "a --method laplacian --beta 0, above 0",
        "a --importance 1.5, from 0 to 1",
        "a --beta 0.1, neumann",
        "--top 3, seed"
    })
    void refusesWhatIsOutOfRange(String arguments, String hint) {
        Cli.Run run = run(tiny, "related " + arguments);

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains(hint);
    }

    @Test
    void answersEachQueryOnItsOwnLineEvenAfterAnUnknownSeed() throws IOException {
        Path queries = Files.writeString(folder.resolve("queries.txt"), "\uFEFFa  b\r\nnobody\r\n\r\np\r\n");

        Cli.Run run = tiny.run("related", "--queries", queries, "--format", "json");

        assertThat(run.out()
                        .lines()
                        .map(line ->
                                new Cli.Run(0, line, "").json().get("results").size()))
                .containsExactly(2, 0, 3);
        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).contains("'nobody'", "1 of 3");
    }

    @Test
    void importantGivesTheEigenvectors() {
        JsonNode important = run(tiny, "important --format json").json();

        assertThat(important.get("authorities").findValuesAsString("id")).containsExactly("a", "b");
        assertThat(important.get("hubs").findValuesAsString("id")).containsExactly("p", "q");
        assertThat(important.get("hubs").get(0).get("score").asDouble()).isCloseTo(Math.sqrt(0.5), within(1e-9));
    }

    @Test
    void compareSetsMethodsSideBySide() {
        assertThat(run(tiny, "compare a --format csv").out().lines())
                .startsWith("blend,cocitation,coupling,neumann,laplacian,pagerank,neumann 0.99,hits,title,id")
                .anyMatch(line -> line.endsWith(",1,,1,1,3,1,1,,b"));
        assertThat(run(tiny, "compare a").out()).containsPattern("cocitation +\\S+ +0 +1.000 +0 +0");
    }

    @Test
    void evaluateBeatsTheMostCitedOnPlantedTopics() {
        JsonNode methods =
                run(sample, "evaluate related --papers 30 --format json").json().get("methods");
        List<String> names = methods.findValuesAsString("method");

        assertThat(methods.get(names.indexOf("blend")).at("/recall/mean").asDouble())
                .isGreaterThan(methods.get(names.indexOf("most cited"))
                        .at("/recall/mean")
                        .asDouble());
        assertThat(run(tiny, "evaluate related").err()).contains("Nothing to test on");
    }

    @Test
    void aTopicPullsEachMethodTowardsItself() {
        assertThat(run(sample, "related fictional-9 --topic 0").err()).contains("ibid train");
        run(sample, "train --topics 8 --iterations 30");

        for (String method : List.of("blend", "cocitation", "laplacian", "pagerank")) {
            String query =
                    "related fictional-9 fictional-17 fictional-20 fictional-31 --format json --method " + method;
            List<String> plain = topicsOf(run(sample, query));
            String topic = plain.getLast();

            assertThat(topicsOf(run(sample, query + " --topic " + topic)).stream()
                            .filter(topic::equals)
                            .count())
                    .as(method)
                    .isGreaterThan(plain.stream().filter(topic::equals).count());
        }
    }

    private static List<String> topicsOf(Cli.Run run) {
        return run.json().findValuesAsString("reason").stream()
                .map(reason -> reason.replaceAll(".*; topic (\\d+):.*", "$1"))
                .toList();
    }
}

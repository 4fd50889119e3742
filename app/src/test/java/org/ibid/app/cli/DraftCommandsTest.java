package org.ibid.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.ibid.Workspace;
import org.ibid.api.Progress;
import org.ibid.engine.sample.FictionalLiterature;
import org.ibid.formats.Contributor;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class DraftCommandsTest {
    @TempDir
    private static Path folder;

    private static Cli cli;
    private static Path first;
    private static Path second;

    @BeforeAll
    static void importTheSample() throws IOException {
        cli = new Cli(folder.resolve("workspace"));
        try (Workspace workspace = Workspace.open(cli.workspace())) {
            workspace.sources().importSample(Progress.NONE);
        }
        first = draftOn(0);
        second = draftOn(1);
    }

    @Test
    void suggestsThePlantedInfluentialAuthor() {
        JsonNode json =
                cli.run("suggest", first, "--top", 10, "--format", "json").json();

        assertThat(json.get("works")).hasSize(10);
        assertThat(json.get("works").get(0).propertyNames()).contains("id", "title", "year", "score", "reason");
        assertThat(json.get("authors").findValuesAsString("name"))
                .contains(name(FictionalLiterature.SAMPLE.influentialAuthor(0)));
    }

    @Test
    void printsALineOfJsonForEachDraftAndOneSpreadsheetForAll() {
        assertThat(cli.run("suggest", first, second, "--format", "json").out().lines())
                .hasSize(2);
        assertThat(cli.run("reviewers", first, second, "--format", "json").out().lines())
                .hasSize(2);
        assertThat(cli.run("suggest", first, first, "--top", 3, "--format", "csv")
                        .out()
                        .lines())
                .hasSize(4);
        assertThat(cli.run("reviewers", first, second, "--top", 3, "--format", "csv")
                        .out()
                        .lines())
                .hasSize(7);
    }

    @Test
    void showsSentencesOnATerminalAndRefusesThemInALibraryFile() {
        assertThat(cli.run("suggest", first, "--sentences").out())
                .contains("Authors to cite", "Sentence by sentence", "as in ");
        assertThat(cli.run("suggest", first, "--sentences", "--format", "ris").exitCode())
                .isEqualTo(2);
    }

    @Test
    void findsThePlantedProlificAuthorUnlessTheDraftIsTheirs() {
        String expert = name(FictionalLiterature.SAMPLE.prolificAuthor(0));

        assertThat(cli.run("reviewers", first, "--block", expert).out())
                .contains(expert, "BLOCKED", "unknown")
                .doesNotContain("none found");
        JsonNode own = cli.run("reviewers", first, "--authors", expert, "--top", 0, "--format", "json")
                .json();
        assertThat(own.get("reviewers").findValuesAsString("name")).doesNotContain(expert);
        assertThat(own.get("reviewers").findValuesAsString("evidence"))
                .anyMatch(evidence -> evidence.endsWith("with " + expert));
    }

    @Test
    void setsFlaggedReviewersAsideOnATerminalButKeepsTheirRankInJson() {
        String best = cli.run("reviewers", first, "--format", "json")
                .json()
                .at("/reviewers/0/name")
                .asString();

        String[] parts = cli.run("reviewers", first, "--block", best).out().split("Set aside for a conflict", -1);

        assertThat(parts).hasSize(2);
        assertThat(parts[0]).contains("unknown").doesNotContain(best, "CONFLICT");
        assertThat(parts[1]).contains(best, "BLOCKED");
        assertThat(cli.run("reviewers", first).out()).doesNotContain("Set aside");
        JsonNode json =
                cli.run("reviewers", first, "--block", best, "--format", "json").json();
        assertThat(json.at("/reviewers/0/name").asString()).isEqualTo(best);
        assertThat(json.propertyNames()).doesNotContain("proposed", "flagged");
    }

    @ParameterizedTest
    @CsvSource({
        "main.tex, \\begin{document}Dragons hoard \\cite{a}.\\bibliography{../refs}\\end{document}",
        "main.md, '---\nbibliography: ../refs.bib\n---\nDragons hoard [@a].'"
    })
    void saysWhatToDoAboutABibliographyAboveTheDraftsFolder(String name, String text, @TempDir Path project)
            throws IOException {
        Path library = Files.writeString(project.resolve("refs.bib"), "@book{a, title={Dances of bees}, year=1967}");
        Path draft = Files.writeString(
                Files.createDirectory(project.resolve("paper")).resolve(name), text);

        assertThat(cli.run("suggest", draft).err())
                .contains("../refs.bib", "Copy")
                .doesNotContain("Dances of bees");
        Files.copy(library, draft.resolveSibling("refs.bib"));
        assertThat(cli.run("suggest", draft).err()).contains("Dances of bees").doesNotContain("not read");
    }

    @Test
    void namesAMissingDraftAndPrintsNoPartialResult() {
        Cli.Run run = cli.run("suggest", first, folder.resolve("absent.txt"));

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).contains("absent.txt: no such file");
        assertThat(run.out()).isEmpty();
    }

    @Test
    void theBlendBeatsTheMostCitedOnHeldOutPapers() {
        JsonNode evaluations = cli.run("evaluate", "suggest", "--papers", 20, "--format", "json")
                .json()
                .get("evaluations");

        assertThat(evaluations.findValuesAsString("job")).contains("works", "authors", "sentences", "reviewers");
        Map<String, Double> recall = new HashMap<>();
        for (JsonNode row : evaluations.get(0).get("methods")) {
            recall.put(row.get("method").asString(), row.at("/recall/mean").asDouble());
        }
        assertThat(recall.get("blend")).isGreaterThan(recall.get("most cited"));
    }

    private static Path draftOn(int topic) throws IOException {
        String words = String.join(" ", FictionalLiterature.SAMPLE.words(topic).subList(0, 12));
        return Files.writeString(folder.resolve("draft" + topic + ".txt"), "Notes\n\nWe study " + words + ".");
    }

    private static String name(Contributor person) {
        return person.given() + " " + person.family();
    }
}

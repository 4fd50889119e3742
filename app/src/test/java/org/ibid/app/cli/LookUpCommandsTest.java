package org.ibid.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.ibid.Workspace;
import org.ibid.api.PersonSummary;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class LookUpCommandsTest {
    private static final String ARTICLE = """
            <article><front><article-meta><article-id pub-id-type="doi">10.1000/Ports</article-id>
            <title-group><article-title>Green ports</article-title></title-group>
            <contrib-group><contrib contrib-type="author"><name><surname>Doe</surname><given-names>Jane</given-names></name></contrib></contrib-group>
            <pub-date><year>2020</year></pub-date><abstract><p>Cranes are idle.</p></abstract></article-meta></front>
            <body><p>One. Fog lifts. Ships wait <xref ref-type="bibr" rid="r1">[1]</xref> for days. Tides turn. Five.</p></body>
            <back><ref-list><ref id="r1"><element-citation><person-group person-group-type="author"><name><surname>Roe</surname>
            <given-names>Kim</given-names></name></person-group><article-title>Queues at sea</article-title><year>2018</year>
            </element-citation></ref></ref-list></back></article>""";

    private static Cli ibid;

    @BeforeAll
    static void importArticle(@TempDir Path folder) throws IOException {
        ibid = new Cli(folder.resolve("workspace"));
        ibid.run("import", Files.writeString(folder.resolve("ports.xml"), ARTICLE));
    }

    @Test
    void searchReadsAbstractsAndPrintsTheContractsFields() {
        JsonNode found = ibid.run("search", "idle", "crane", "--format", "json").json();

        assertThat(found.propertyNames()).contains("results", "seconds");
        assertThat(found.get("results")).hasSize(1);
        assertThat(found.at("/results/0").propertyNames()).contains("id", "title", "year", "score");
        assertThat(found.at("/results/0/title").asString()).isEqualTo("Green ports");
        assertThat(ibid.run("search", "volcano").err()).contains("No work matches");
    }

    @Test
    void showListsAPapersDetailsAndReferences() {
        assertThat(ibid.run("show", "https://doi.org/10.1000/PORTS").out())
                .contains("Green ports", "Jane Doe", "Cranes are idle.", "Cites 1 work", "Queues at sea");
    }

    @Test
    void showQuotesTheCitingPassageWithItsOffsets() {
        JsonNode passage =
                ibid.run("show", "queues at sea", "--format", "json").json().at("/passages/0");

        assertThat(passage.get("text").asString()).isEqualTo("Fog lifts. Ships wait [1] for days. Tides turn.");
        assertThat(part(passage, "marker")).isEqualTo("[1]");
        assertThat(part(passage, "sentence")).isEqualTo("Ships wait [1] for days.");
        assertThat(ibid.run("show", "queues at sea").out())
                .contains("cited, but not imported", "In Doe 2020", "Ships wait «[1]» for days.");
    }

    @Test
    void anIdThatTwoTablesUseGetsBothWorks(@TempDir Path folder) throws IOException {
        var clashing = new Cli(folder.resolve("workspace"));
        String header = "id,title,authors,year\n";
        clashing.run(
                "import",
                Files.writeString(
                        folder.resolve("sea.csv"), header + "1,Green ports,Jane Doe,2020\n12,Tides,Al Bo,2001\n"),
                Files.writeString(
                        folder.resolve("land.csv"),
                        header + "1,Dances of bees,Karl Frey,1967\n12,Soil,Bea Hive,1990\n"));

        Cli.Run run = clashing.run("related", "1");

        assertThat(run.exitCode()).isOne();
        assertThat(run.err())
                .contains("1@sea  Green ports", "1@land  Dances of bees")
                .doesNotContain("12@");
    }

    @Test
    void seedsThatTheWorkspaceLacksPointToFetch(@TempDir Path folder) throws IOException {
        Path library = Files.writeString(folder.resolve("bees.bib"), "@book{a, title={Dances of bees}, year=1967}");

        assertThat(ibid.run("related", library).err()).contains("Dances of bees", "ibid fetch");
        assertThat(ibid.run("related", "10.1000/bees").err()).contains("ibid fetch");
        assertThat(ibid.run("related", "green harbours").err())
                .contains("Green ports")
                .doesNotContain("ibid fetch");
    }

    @Test
    void anUnknownWorkGetsTheNearestTitles() {
        Cli.Run run = ibid.run("show", "green harbours");

        assertThat(run.exitCode()).isOne();
        assertThat(run.err()).contains("The nearest are", "Green ports");
    }

    @Test
    void typeAheadFindsPeopleAndAnswersOnAnEmptyWorkspace(@TempDir Path empty) {
        try (Workspace workspace = Workspace.open(ibid.workspace());
                Workspace nothing = Workspace.open(empty)) {
            assertThat(workspace.catalog().complete("ki ro", 5).people())
                    .extracting(PersonSummary::name)
                    .containsExactly("Kim Roe");
            assertThat(nothing.catalog().complete("ki ro", 5).people()).isEmpty();
            assertThat(nothing.catalog().find("10.1000/ports")).isEmpty();
        }
    }

    private static String part(JsonNode passage, String range) {
        return passage.get("text")
                .asString()
                .substring(
                        passage.get(range).get("start").asInt(),
                        passage.get(range).get("end").asInt());
    }
}

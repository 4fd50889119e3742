package org.ibid.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/**
 * Opens a workspace that release 0.1.0 wrote: eight articles on ships and bees, a table of three papers, a correction
 * that merges two of those, and a model. Never write these files anew; users have such files too.
 */
class FirstFormatTest {
    @TempDir
    Path workspace;

    private Cli ibid;

    @BeforeEach
    void copyWorkspace() throws IOException {
        for (String file : List.of("ibid.db", "topics.model", "topics.names")) {
            try (InputStream stored = FirstFormatTest.class.getResourceAsStream("workspace-1/" + file)) {
                Files.copy(stored, workspace.resolve(file));
            }
        }
        ibid = new Cli(workspace);
    }

    @Test
    void itsRecordsTextsAndCorrectionAreAllThere() {
        assertThat(ibid.run("status").out()).contains("10 papers, 12 works, 4 authors, 9 citations and 8 mentions");
        assertThat(ibid.run("show", "Foraging on the heath").out())
                .contains("Jörg Müller", "J Test, vol. 7, p. 12, 2001", "meadow flowers «[1]».");
    }

    @Test
    void itsModelStillAnswersAfterAnotherImport(@TempDir Path folder) throws IOException {
        ibid.run("import", Files.writeString(folder.resolve("more.csv"), "id,title,authors\n0,Anchors,Ann Abel\n"));

        JsonNode topics = ibid.run("topics", "--format", "json").json().get("topics");

        assertThat(topics.valueStream()
                        .map(topic -> topic.at("/interested/0/name").asString() + " cites "
                                + topic.at("/influential/0/name").asString()))
                .containsExactlyInAnyOrder("Jane Doe cites Kim Roe", "Jane Poe cites Jörg Müller");
        assertThat(topics.get(0).toString()).contains("Named by its owner");
        assertThat(ibid.run("status").out()).contains("11 papers", "stale");
    }
}

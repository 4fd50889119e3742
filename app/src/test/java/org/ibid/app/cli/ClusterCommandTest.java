package org.ibid.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.ibid.Workspace;
import org.ibid.api.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** This module has no Spark. The jobs themselves are tested in the spark module. */
class ClusterCommandTest {
    @TempDir
    Path folder;

    @Test
    void aMistakeIsToldBeforeSparkIsSought() {
        var cli = new Cli(folder);

        assertThat(cli.run("cluster", "cut", "works", "cut"))
                .returns(2, Cli.Run::exitCode)
                .extracting(Cli.Run::err)
                .asString()
                .contains("Select works with");
        assertThat(cli.run("cluster", "cut", "works", "cut", "--since", 2020, "--until", 2010)
                        .err())
                .contains("--since must not be after --until");
        assertThat(cli.run("train", "--spark", "local").err()).contains("There is no workspace");
    }

    @Test
    void withoutSparkNothingIsTrained() {
        try (Workspace workspace = Workspace.open(folder)) {
            workspace.sources().importSample(Progress.NONE);
        }

        Cli.Run run = new Cli(folder).run("train", "--spark", "local[2]");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).contains("needs Spark");
        assertThat(folder.resolve("topics.model")).doesNotExist();
    }
}

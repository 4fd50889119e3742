package org.ibid.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.ibid.engine.sample.FictionalLiterature;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExploreCommandTest {
    @TempDir
    Path folder;

    @Test
    void runsTheMainJobOnTheSampleAndThenOnOwnPapersAlone() throws IOException {
        var cli = new Cli(folder.resolve("workspace"));
        var sample = cli.run("explore", "--no-serve");
        assertThat(sample.exitCode()).as(sample.err()).isZero();
        assertThat(sample.out())
                .contains("fictional", "Related to")
                .contains(IntStream.range(0, 8)
                        .mapToObj(topic -> FictionalLiterature.SAMPLE
                                .influentialAuthor(topic)
                                .family())
                        .toList());

        Path papers = Files.writeString(folder.resolve("papers.csv"), """
                id,title,authors,year,references
                a,Green ports,"Doe, Jane",2020,
                b,Green ports and ships,"Roe, Kim",2021,a
                """);
        var own = cli.run("explore", papers, "--no-serve");
        assertThat(own.exitCode()).as(own.err()).isZero();
        assertThat(own.out()).contains("2 papers", "Green ports and ships").doesNotContainIgnoringCase("dragon");
    }

    @Test
    void morePapersLeaveTheUsersOwnModelInPlace() throws IOException {
        var cli = new Cli(folder.resolve("workspace"));
        cli.run(
                "explore",
                Files.writeString(folder.resolve("a.csv"), "id,title\na,Green ports\nb,Green ships\n"),
                "--no-serve");
        cli.run("topics", 0, "--rename", "Harbours");
        var more = cli.run(
                "explore", Files.writeString(folder.resolve("b.csv"), "id,title\nc,Green quays\n"), "--no-serve");
        assertThat(more.out()).contains("3 papers", "Harbours");
        assertThat(more.err()).contains("ibid train");
    }

    @Test
    void aCitationsTableAloneNeedsNoModel() throws IOException {
        Path citations = Files.writeString(folder.resolve("citations.csv"), "citing,cited\np,x\np,y\nq,x\n");
        var run = new Cli(folder.resolve("workspace")).run("explore", citations, "--no-serve");
        assertThat(run.exitCode()).as(run.err()).isZero();
        assertThat(run.out()).contains("Related to").doesNotContain("Topics:");
    }

    @Test
    void aWrongOptionIsAUsageError() {
        var run = new Cli(folder).run("serve", "--por", "1");
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("--port").doesNotContain("Exception");
    }
}

package org.ibid.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class TopicCommandsTest {
    @TempDir
    static Path folder;

    private static Cli cli;
    private static Cli.Run untrainedAuthor;
    private static Cli.Run untrainedTopics;
    private static Cli.Run training;

    @BeforeAll
    static void train() throws IOException {
        var papers = new StringBuilder(
                "id,title,authors,year,references\nqueues,Queues,\"Kay, Kim\",2000,\nmitosis,Mitosis,\"May, Mo\",2000,\n");
        for (int number = 0; number < 8; number++) {
            papers.append("s%d,Harbour cranes load ships,\"Doe, Jo\",%d,queues;s0\n"
                    .formatted(number + 1, 2010 + number % 2));
            papers.append("c%d,Spindles divide cells,\"Roe, Ro\",2011,mitosis;c0\n".formatted(number + 1));
        }
        cli = new Cli(folder.resolve("workspace"));
        cli.run("import", Files.writeString(folder.resolve("papers.csv"), papers));
        untrainedAuthor = cli.run("author", "Kim", "Kay");
        untrainedTopics = cli.run("topics");
        training = cli.run("train", "--topics", 2, "--iterations", 80, "--threads", 1, "--format", "json");
    }

    @Test
    void trainingReportsItsWork() {
        assertThat(training.json().get("tokens").asInt()).isEqualTo(8 * 7 + 2);
        assertThat(training.json().get("iterations").asInt()).isEqualTo(80);
        assertThat(training.json().get("samplingSeconds").asDouble()).isPositive();
        assertThat(training.err()).contains("ALT in place of ACT");
    }

    @Test
    void withoutAModelAnAuthorStillHasCitations() {
        assertThat(untrainedAuthor.out()).contains("Citations: 8", "Most cited by: Jo Doe (8)");
        assertThat(untrainedTopics.exitCode()).isEqualTo(1);
        assertThat(untrainedTopics.err()).contains("ibid train");
    }

    @Test
    void oneTopicReadsAsItDoesInTheOverview() {
        JsonNode ships = cli.run("topics", "--format", "json").json().at("/topics/0");
        assertThat(ships.at("/words/0/word").asString()).isIn("harbour", "cranes", "load", "ships");
        assertThat(ships.at("/interested/0/name").asString()).isEqualTo("Jo Doe");
        assertThat(ships.at("/influential/0/name").asString()).isEqualTo("Kim Kay");
        assertThat(cli.run("topics", 0, "--format", "json").json().get("topics"))
                .containsExactly(ships);
        assertThat(cli.run("topics", 0).out()).contains("Jo Doe", "Kim Kay", "Queues", "2010");
    }

    @Test
    void aTopicsNameShowsEverywhere() {
        cli.run("topics", 1, "--rename", "Cell division");
        assertThat(cli.run("topics").out()).contains("Cell division: ");
        assertThat(cli.run("author", "May, Mo", "--format", "csv").out()).contains("influence,1,Cell division");
    }

    @Test
    void mistakesAreNamed() {
        assertThat(cli.run("topics", 2).err()).contains("0 to 1");
        assertThat(cli.run("train", "--topics", 0).exitCode()).isEqualTo(2);
        assertThat(cli.run("train", "--iterations", -1).exitCode()).isEqualTo(2);
        assertThat(cli.run("author", "Nobody Atall").exitCode()).isEqualTo(1);
    }

    @Test
    void experimentsLeaveOutModelsThatTheCorpusCannotFeed() {
        Path plot = folder.resolve("plot.svg");
        Cli.Run perplexity = cli.run("evaluate", "perplexity", "--topics", "1,2", "--iterations", 20, "--plot", plot);
        assertThat(perplexity.out()).contains("ATM", "ALT", "CAT", "±").doesNotContain("ACT");
        assertThat(perplexity.err()).contains("Dynamic-ACT is left out");
        assertThat(plot).content().startsWith("<svg");

        JsonNode authors = cli.run(
                        "evaluate", "authors", "--paper", "--iterations", 5, "--models", "alt", "--format", "json")
                .json();
        assertThat(authors.at("/training/credit").asString()).isEqualTo("sampled");
        assertThat(authors.get("results").findValuesAsString("model")).containsOnly("Most cited", "ALT");
    }
}

package org.ibid.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JavaApiExampleTest {
    /** It runs in a JVM of its own without the Vector API, as a library user's may. */
    @Test
    void theExampleInTheManualCompilesAndRuns(@TempDir Path folder) throws Exception {
        String page = Files.readString(Path.of("../docs/java-api.md"));
        Path source = Files.writeString(folder.resolve("ReadNext.java"), page.split("```(java)?\n", -1)[2]);
        Path papers = Files.writeString(folder.resolve("papers.csv"), """
                id,title,authors,year,references
                a,Green ports,"Doe, Jane",2019,
                b,Shore power for green ports,"Roe, Kim",2020,
                c,A review of green ports and shore power,"Poe, Lee",2021,a;b
                """);
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        source.toString(),
                        folder.resolve("workspace").toString(),
                        "a",
                        papers.toString())
                .redirectErrorStream(true)
                .start();
        String output = process.inputReader().readAllAsString();
        assertThat(process.waitFor()).as(output).isZero();
        assertThat(output).contains("Topic 0: ", "Shore power for green ports (cited with Doe 2019");
    }
}

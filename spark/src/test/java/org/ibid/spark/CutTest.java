package org.ibid.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.ibid.Workspace;
import org.ibid.api.IbidException;
import org.ibid.api.Progress;
import org.ibid.api.cluster.CutOptions;
import org.ibid.api.cluster.JobOutput;
import org.ibid.formats.input.Formats;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The snapshot holds the chain 1 ← 2 ← 3 ← 4 ← 5, and 6 apart from it. Work 2 also cites one that is missing. */
class CutTest {
    @TempDir
    Path folder;

    private Path snapshot;
    private Path output;
    private CutOptions options;

    @BeforeEach
    void writeSnapshot() throws IOException {
        snapshot = folder.resolve("the works");
        output = folder.resolve("the cut");
        options = CutOptions.of(snapshot.toString(), output.toString());
        write(
                "updated_date=2024-01-01/part_000.gz",
                work(1, "One", 2001, "Tides"),
                work(2, "Stale", 2002, "Tides", 1, 99),
                work(3, "Three", 2003, "Ports", 2));
        write(
                "updated_date=2024-02-01/part_000.gz",
                work(2, "Two", 2002, "Tides", 1, 99),
                "",
                work(4, "Four", 2004, "Tides", 3),
                work(5, "Five", 2005, "Ports", 4),
                work(6, "Six", 2006, "Tides"));
        Files.writeString(snapshot.resolve("manifest"), "{\n\"entries\": []\n}");
    }

    @Test
    void followsCitationsBothWaysAndWritesWhatImportTakes() {
        JobOutput written = cut(options.withSeeds(List.of("https://doi.org/10.1000/W3", "W77"), List.of()));

        assertThat(titles()).containsExactlyInAnyOrder("Two", "Three", "Four");
        assertThat(written.works()).isEqualTo(3);
        assertThat(written.warnings()).containsExactly("The snapshot lacks the seed 'W77'.");
        try (Workspace workspace = Workspace.open(folder.resolve("workspace"))) {
            assertThat(workspace.sources().importFiles(output).problems()).isEmpty();
            assertThat(workspace.catalog().status().holdings().citations()).isEqualTo(4);
        }
    }

    @Test
    void yearsBoundTheWalkButNotItsSeeds() throws IOException {
        Path seeds = Files.writeString(folder.resolve("seeds.txt"), "W1\n");

        cut(options.withSeeds(List.of(), List.of(seeds)).withDepth(9).withYears(2002, 2003));

        assertThat(titles()).containsExactlyInAnyOrder("One", "Two", "Three");
    }

    @Test
    void selectsByTopicAndYears() {
        JobOutput written = cut(options.withTopics(List.of("tides", "Tydes")).withYears(2002, 2005));

        assertThat(titles()).containsExactlyInAnyOrder("Two", "Four");
        assertThat(written.warnings()).containsExactly("No selected work has the topic 'Tydes'.");
    }

    @Test
    void aTopicIsAlsoNamedByItsIdOrItsField() {
        assertThat(SnapshotWork.parse(work(1, "One", 2001, "Tides"))
                        .orElseThrow()
                        .topics())
                .contains(
                        SnapshotWork.topicKey("T84"),
                        SnapshotWork.topicKey("fields/19"),
                        SnapshotWork.topicKey("Earth Sciences"));
    }

    @Test
    void namesADamagedLineAndWritesNothing() throws IOException {
        write("updated_date=2024-03-01/part_000.gz", work(7, "Seven", 2007, "Tides"), "{\"id\": ");

        assertThatThrownBy(() -> cut(options.withYears(2000, null)))
                .isInstanceOf(IbidException.class)
                .hasMessageContaining("2024-03-01/part_000.gz:2: not a whole JSON object");
        assertThat(output).doesNotExist();
    }

    @Test
    void refusesAnEmptyCut() {
        assertThatThrownBy(() -> cut(options.withYears(2050, null))).hasMessage("No work of the snapshot matches.");
        assertThat(output).doesNotExist();
    }

    private JobOutput cut(CutOptions cut) {
        try (Workspace workspace = Workspace.open(folder.resolve("unused"))) {
            return LocalSpark.of(workspace).cut(cut, Progress.NONE);
        }
    }

    private List<String> titles() {
        return Formats.standard().read(output.resolve("part-00000.gz")).records().stream()
                .map(record -> record.entry().title())
                .toList();
    }

    private void write(String name, String... lines) throws IOException {
        Path file = snapshot.resolve(name);
        Files.createDirectories(file.getParent());
        try (var out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write(String.join("\n", lines).getBytes(UTF_8));
        }
    }

    private static String work(int id, String title, int year, String topic, int... references) {
        String cited = Arrays.stream(references)
                .mapToObj(work -> "\"https://openalex.org/W" + work + '"')
                .collect(joining(","));
        return """
                {"id": "https://openalex.org/W%d", "doi": "https://doi.org/10.1000/w%d", "title": "%s", \
                "publication_year": %d, "authorships": [], "referenced_works": [%s], "primary_topic": null, \
                "topics": [{"id": "https://openalex.org/T%d", "display_name": "%s", \
                "field": {"id": "https://openalex.org/fields/19", "display_name": "Earth Sciences"}}]}\
                """.formatted(id, id, title, year, cited, (int) topic.charAt(0), topic);
    }
}

package org.ibid.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.ibid.Workspace;
import org.ibid.api.Progress;
import org.ibid.api.source.ImportOptions;
import org.ibid.api.source.ImportedSource;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Tests import, and the commands that undo, correct and report it. */
class ImportCommandTest {
    private static final String PAPERS = """
            id,title,authors,year
            a,Green ports,"Doe, Jane",2020
            b,Queues at sea,"Roe, Kim",2018
            """;
    private static final String TEI = """
            <TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc><titleStmt><title>%s</title></titleStmt>
            </fileDesc></teiHeader><text><body><div><p>Ships wait.</p></div></body></text></TEI>""";

    @TempDir
    Path folder;

    private Cli ibid;
    private Path papers;

    @BeforeEach
    void writeTables() throws IOException {
        ibid = new Cli(folder.resolve("workspace"));
        papers = Files.writeString(folder.resolve("papers.csv"), PAPERS);
        Files.writeString(folder.resolve("citations.csv"), "citing,cited\na,b\na,c\nb,c\n");
    }

    @Test
    void rowsThatDifferOnlyInIdAndYearStayApart() throws IOException {
        var table = new StringBuilder("id,title,year\n");
        for (int row = 0; row < 10; row++) {
            table.append("p%d,Editorial,%d\n".formatted(row, 2010 + row % 2));
        }

        assertThat(ibid.run("import", Files.writeString(papers, table)).out()).contains("holds 10 papers");
    }

    @Test
    void anIdThatOneTableGivesToTwoWorksIsNamed() throws IOException {
        Files.writeString(papers, PAPERS + "a,Green ports,,\nb,Malaria vaccines,,\n");

        assertThat(ibid.run("import", papers).err()).contains("unrelated titles (1 in all, such as 'b')");
    }

    @Test
    void aWrongFormatIsRefusedBeforeAnythingChanges() {
        assertThat(ibid.run("import", papers, "--format", "ris").exitCode()).isEqualTo(2);
        assertThat(ibid.workspace()).doesNotExist();
    }

    @Test
    void aFolderLoadsAndABadFileIsNamedWithItsCause() throws IOException {
        Files.writeString(folder.resolve("scan.pdf"), "%PDF-1.7");

        Cli.Run run = ibid.run("import", folder, folder.resolve("absent.ris"));

        assertThat(run.exitCode()).isZero();
        assertThat(run.err()).contains("scan.pdf: ", "--grobid", "absent.ris: no such file");
        assertThat(run.out())
                .contains(
                        "from 2 files",
                        "Skipped 2 files",
                        "2 papers, 3 works, 2 authors, 3 citations and 0 mentions",
                        "citing sentences: no paper has full text");
    }

    @Test
    void aRepeatedImportReadsNothingEvenWithTheWorkspaceInTheFolder() throws IOException {
        ibid.run("import", folder);
        byte[] database = Files.readAllBytes(ibid.workspace().resolve("ibid.db"));

        JsonNode again = json("import", folder.resolve("."));

        assertThat(counts(again, "filesRead", "filesUnchanged", "filesSkipped", "papers"))
                .containsExactly(0, 2, 0, 2);
        assertThat(ibid.workspace().resolve("ibid.db")).hasBinaryContent(database);
    }

    @Test
    void aChangedFileReplacesItsRecordsUnlessItHasNone() throws IOException {
        ibid.run("import", papers);

        Files.writeString(papers, PAPERS.replace("b,Queues at sea", "d,Tides"));
        assertThat(counts(json("import", papers), "filesReplaced", "papers")).containsExactly(1, 2);
        assertThat(ibid.run("show", "b").exitCode()).isOne();

        Files.writeString(papers, "");
        Cli.Run emptied = ibid.run("import", papers);
        assertThat(emptied.exitCode()).isOne();
        assertThat(emptied.err()).contains("empty", "earlier version are kept");
        assertThat(ibid.run("show", "d").out()).contains("Tides");
    }

    @Test
    void aMissingFileCreatesNoWorkspace() {
        assertThat(ibid.run("import", folder.resolve("absent")).exitCode()).isOne();
        assertThat(ibid.run("status").out()).contains("Nothing has been imported into " + ibid.workspace());
        assertThat(counts(json("status"), "papers", "works", "authors", "citations", "mentions"))
                .containsOnly(0);
        assertThat(ibid.workspace()).doesNotExist();
    }

    @Test
    void anArchiveIsOneSourceAndItsPdfsAreReadOnceThereIsAServer() throws IOException {
        Map<String, String> members = new HashMap<>(Map.of("scan.pdf", "%PDF-1.7", "notes.bin", "?"));
        List.of("Tides", "Cranes", "Fog", "Ropes", "Salt", "Buoys")
                .forEach(title -> members.put(title + ".xml", TEI.formatted(title)));
        Path archive = zip(members);
        assertThat(counts(json("import", archive), "filesRead", "filesSkipped", "papers"))
                .containsExactly(6, 2, 6);
        assertThat(ibid.run("import", archive).err())
                .as("the problem is told again")
                .contains("!scan.pdf");

        HttpServer grobid = grobidAnswering(TEI.formatted("Anchors"));
        try {
            String address = "http://127.0.0.1:" + grobid.getAddress().getPort();
            JsonNode withServer = json("import", archive, "--grobid", address);
            assertThat(counts(withServer, "problemCount", "papers")).containsExactly(1, 7);

            grobid.removeContext("/");
            assertThat(counts(json("import", archive, "--grobid", address), "papers"))
                    .as("a server that fails takes nothing away")
                    .containsExactly(7);
        } finally {
            grobid.stop(0);
        }
        assertThat(json("status").get("sources")).hasSize(1);
        assertThat(ibid.run("import", archive, "--grobid", "localhost:8070").exitCode())
                .isEqualTo(2);
    }

    @Test
    void aFileIsRemovedByPathNameOrFolderEvenWhenItIsGone() throws IOException {
        ibid.run("import", folder);
        Files.delete(papers);

        assertThat(ibid.run("remove", papers, "typo.csv").err()).contains("Nothing was imported from 'typo.csv'");
        assertThat(counts(json("remove", "citations.csv"), "papers", "citations"))
                .containsExactly(2, 0);
        assertThat(counts(json("remove", folder), "papers", "works")).containsOnly(0);
        assertThat(ibid.run("search", "ports").err()).contains("holds no papers");
    }

    @Test
    void correctionsAddUpSurviveImportsAndCanBeRemoved() throws IOException {
        ibid.run("import", folder);
        Path works = Files.writeString(folder.resolve("works.txt"), "merge works b c\n");
        Path more = Files.writeString(folder.resolve("more.txt"), "# one line\nmerge works a nothing\n");

        assertThat(counts(json("correct", works), "works")).containsExactly(2);
        assertThat(ibid.run("correct", more).err()).contains("more.txt:2", "nothing");
        Files.writeString(papers, PAPERS + "d,Tides,,2021\n");
        assertThat(counts(json("import", papers), "works")).containsExactly(3);
        assertThat(counts(json("correct", Files.writeString(more, "merge works a d")), "works"))
                .containsExactly(2);
        assertThat(counts(json("remove", works), "works")).containsExactly(3);
    }

    @Test
    void anUploadKeepsItsNameAndNeverReplacesAnother() throws IOException {
        Path other = Files.writeString(folder.resolve("upload.tmp"), "id,title\nx,Tides\n");
        try (Workspace workspace = Workspace.open(ibid.workspace())) {
            for (Path upload : List.of(papers, other, papers)) {
                workspace
                        .sources()
                        .importUploads(
                                Map.of(upload, "C:\\exports\\saved.csv"), ImportOptions.defaults(), Progress.NONE);
            }

            assertThat(workspace.catalog().status().sources())
                    .extracting(ImportedSource::name)
                    .containsExactly("uploads/2/saved.csv", "uploads/saved.csv");
            assertThat(workspace.catalog().holdings().papers()).isEqualTo(3);
        }
    }

    @Test
    void theSampleNeverMixesWithRealPapers() {
        try (Workspace workspace = Workspace.open(ibid.workspace())) {
            workspace.sources().importSample(Progress.NONE);
            assertThat(ibid.run("status").out()).contains("invented");

            assertThat(ibid.run("import", papers).err()).contains("fictional sample: removed");

            assertThat(workspace.catalog().holdings().papers()).isEqualTo(2);
            assertThatThrownBy(() -> workspace.sources().importSample(Progress.NONE))
                    .hasMessageContaining("real papers");
        }
    }

    private JsonNode json(Object... args) {
        Object[] all = Arrays.copyOf(args, args.length + 1);
        all[args.length] = "--format=json";
        Cli.Run run = ibid.run(all);
        assertThat(run.exitCode()).as(run.err()).isZero();
        return run.json();
    }

    private static List<Integer> counts(JsonNode result, String... fields) {
        return Arrays.stream(fields)
                .map(field -> result.required(field).asInt())
                .toList();
    }

    private Path zip(Map<String, String> members) throws IOException {
        Path archive = folder.resolve("articles.zip");
        try (var out = new ZipOutputStream(Files.newOutputStream(archive))) {
            for (var member : members.entrySet()) {
                out.putNextEntry(new ZipEntry(member.getKey()));
                out.write(member.getValue().getBytes(UTF_8));
            }
        }
        return archive;
    }

    private static HttpServer grobidAnswering(String tei) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            exchange.getRequestBody().readAllBytes();
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(tei.getBytes(UTF_8));
            exchange.close();
        });
        server.start();
        return server;
    }
}

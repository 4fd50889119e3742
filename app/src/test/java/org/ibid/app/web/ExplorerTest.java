package org.ibid.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.util.Map;
import org.ibid.Workspace;
import org.ibid.api.Progress;
import org.ibid.api.topic.TrainOptions;
import org.ibid.app.cli.Main;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ExplorerTest {
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    @TempDir
    static Path folder;

    private static Workspace workspace;
    private static Explorer explorer;

    @BeforeAll
    static void start() {
        workspace = Workspace.open(folder.resolve("sample"));
        workspace.sources().importSample(Progress.NONE);
        workspace.topics().train(TrainOptions.defaults().withTopics(8).withIterations(10), Progress.NONE);
        explorer = Explorer.start(workspace, 0);
    }

    @AfterAll
    static void stop() {
        explorer.close();
        workspace.close();
    }

    @Test
    void theApiAnswersAsTheCommandLineDoes() throws Exception {
        var out = new StringWriter();
        String[] command = {
            "related",
            "fictional-9",
            "--method",
            "laplacian",
            "--beta",
            "0.02",
            "--format",
            "json",
            "-w",
            folder + "/sample"
        };
        Main.run(new PrintWriter(out), new PrintWriter(Writer.nullWriter()), command);
        JsonNode answer = json(
                get("/api/related?seed=fictional-9&method=laplacian&beta=0.02").body());
        assertThat(answer.get("results"))
                .hasSize(20)
                .isEqualTo(json(out.toString()).get("results"));
    }

    @Test
    void everyDocumentedQueryGivesItsDocumentedFields() throws Exception {
        JsonNode document = json(get("/api/openapi.json").body());
        String person =
                workspace.catalog().show("fictional-9", 1).people().getFirst().id();
        Map<String, String> queries = Map.of(
                "search",
                "?q=dragon",
                "show",
                "?id=fictional-9",
                "author",
                "?id=" + person,
                "related",
                "?seed=fictional-9");
        assertThat(document.get("paths")).hasSize(12);
        for (var path : document.get("paths").properties()) {
            JsonNode operation = path.getValue().iterator().next();
            String name = operation.get("operationId").asString();
            String address = path.getKey().replace("{topic}", "0") + queries.getOrDefault(name, "");
            var response = switch (name) {
                case "suggest", "reviewers" -> upload(explorer, address, "Dragon hoards\n\nThe lair of a wyvern.");
                case "import", "train" -> changeAnotherWorkspace(address);
                default -> get(address);
            };
            assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
            assertConforms(
                    json(response.body()), operation.at("/responses/200/content/application~1json/schema"), document);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /api/related?seed=fictional-9&importance=2  | 400 | from 0 to 1
            /api/related?seed=fictional-9&top=many      | 400 | whole number
            /api/related?seed=fictional-9&method=magic  | 400 | one of
            /api/work?id=nothing-of-the-kind            | 404 | nothing-of-the-kind
            /api/topics/x                               | 400 | whole number
            /work                                       | 400 | is missing
            /nowhere                                    | 404 | That did not work
            """)
    void aMistakeGetsItsStatusAndCause(String address, int status, String cause) throws Exception {
        var response = get(address);
        assertThat(response.statusCode()).isEqualTo(status);
        assertThat(response.body()).contains(cause).doesNotContain("Exception");
    }

    @ParameterizedTest
    @ValueSource(strings = {"report", "vosviewer", "graphml", "tables", "related?seed=fictional-9"})
    void exportsAreDownloads(String what) throws Exception {
        var response = get("/export/" + what);
        assertThat(response.headers().firstValue("Content-Disposition").orElseThrow())
                .startsWith("attachment");
        assertThat(response.body()).hasSizeGreaterThan(1000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"related", "topics", "draft"})
    void aSectionOfAnEmptyWorkspaceLeadsToTheStart(String section) throws Exception {
        try (Workspace empty = Workspace.open(folder.resolve("empty"));
                Explorer server = Explorer.start(empty, 0)) {
            var response = CLIENT.send(
                    HttpRequest.newBuilder(server.address().resolve(section)).build(),
                    HttpResponse.BodyHandlers.ofString());
            assertThat(response.statusCode()).isEqualTo(200);
            assertThat(response.body()).contains("No papers yet");
        }
    }

    @Test
    void aLibraryWithNoKnownWorkGoesByItsOwnName() throws Exception {
        var response = upload(explorer, "/related", "@article{a, title = {Nothing of the kind}}");
        assertThat(response.statusCode()).isEqualTo(422);
        assertThat(response.body()).contains("Nothing of the kind").doesNotContain("ibid-upload");
    }

    @Test
    void aLibraryDoesNotUndoARejection() throws Exception {
        var response = upload(explorer, "/related?not=fictional-9", "fictional-9\nfictional-17\n");
        assertThat(response.headers().firstValue("HX-Replace-Url"))
                .hasValue("/related?not=fictional-9&seed=fictional-17");
    }

    @Test
    void textInASearchStaysText() throws Exception {
        var response = get("/search?q=%22%3E%3Cscript%3E");
        assertThat(response.body()).contains("&lt;script&gt;").doesNotContain("\"><script>");
        assertThat(response.headers().firstValue("Content-Security-Policy").orElseThrow())
                .startsWith("default-src 'none'")
                .doesNotContain("unsafe");
    }

    @Test
    void refusesAForeignHostName() throws IOException {
        assertThat(raw("GET /api/status HTTP/1.1\r\nHost: localhost.example\r\n"))
                .startsWith("HTTP/1.1 403")
                .doesNotContain("papers");
    }

    @Test
    void refusesAWriteFromAnotherOrigin() throws IOException {
        String request = "POST /baskets?name=x&seed=fictional-9 HTTP/1.1\r\nHost: localhost\r\nOrigin: ";
        assertThat(raw(request + "http://localhost:1\r\n")).startsWith("HTTP/1.1 403");
        assertThat(raw(request + "null\r\n")).startsWith("HTTP/1.1 403");
        assertThat(workspace.baskets().list()).isEmpty();
    }

    @Test
    void refusesAnOversizedUploadBeforeReadingIt() throws IOException {
        assertThat(
                        raw(
                                "POST /api/suggest HTTP/1.1\r\nHost: localhost\r\nContent-Length: 70000000\r\nExpect: 100-continue\r\n"))
                .startsWith("HTTP/1.1 413")
                .contains("64 MB");
    }

    @Test
    void aPortInUseIsNamed() {
        int port = explorer.address().getPort();
        assertThatThrownBy(() -> Explorer.start(workspace, port)).hasMessageContaining("Port " + port + " is not free");
    }

    private static HttpResponse<String> changeAnotherWorkspace(String address) throws Exception {
        try (var other = Workspace.open(folder.resolve("other"));
                var server = Explorer.start(other, 0)) {
            String table = "id,title,authors\na,Green ports,Doe J.\nb,Green ports and ships,Roe K.\n";
            var imported = upload(server, "/api/import", table);
            return address.endsWith("import") ? imported : upload(server, address, "");
        }
    }

    private static void assertConforms(JsonNode value, JsonNode schema, JsonNode document) {
        if (schema.has("$ref")) {
            assertConforms(value, document.at(schema.get("$ref").asString().substring(1)), document);
        }
        schema.path("allOf").forEach(part -> assertConforms(value, part, document));
        for (var property : schema.path("properties").properties()) {
            assertThat(value.propertyNames()).contains(property.getKey());
            assertConforms(value.get(property.getKey()), property.getValue(), document);
        }
        if (schema.has("items")) {
            assertThat(value.isArray()).isTrue();
            value.forEach(item -> assertConforms(item, schema.get("items"), document));
        }
    }

    private static HttpResponse<String> get(String address) throws Exception {
        return CLIENT.send(
                HttpRequest.newBuilder(explorer.address().resolve(address)).build(), BodyHandlers.ofString());
    }

    private static HttpResponse<String> upload(Explorer server, String address, String content) throws Exception {
        String body = "--x\r\nContent-Disposition: form-data; name=\"file\"; filename=\"file.txt\"\r\n\r\n" + content
                + "\r\n--x--\r\n";
        var request = HttpRequest.newBuilder(server.address().resolve(address))
                .header("Content-Type", "multipart/form-data; boundary=x")
                .POST(BodyPublishers.ofString(body));
        return CLIENT.send(request.build(), BodyHandlers.ofString());
    }

    /** The JDK's client will not send a Host or a length of our choosing. */
    private static String raw(String head) throws IOException {
        URI address = explorer.address();
        try (var socket = new Socket(address.getHost(), address.getPort())) {
            socket.getOutputStream().write((head + "Connection: close\r\n\r\n").getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    private static JsonNode json(String text) {
        return JsonMapper.shared().readTree(text);
    }
}

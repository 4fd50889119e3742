package org.ibid.formats.grobid;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.ibid.formats.Document;
import org.ibid.formats.FormatException;
import org.ibid.formats.Records;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GrobidClientTest {
    private static final byte[] PDF = "%PDF-1.4 ports".getBytes(UTF_8);

    private record Answer(int status, String body) {}

    private final List<Answer> answers = new CopyOnWriteArrayList<>();
    private final List<String> uploads = new CopyOnWriteArrayList<>();
    private HttpServer server;
    private GrobidClient client;

    @BeforeEach
    void start() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/api/processFulltextDocument", exchange -> {
            uploads.add(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            Answer answer = answers.size() > 1 ? answers.removeFirst() : answers.getFirst();
            byte[] body = answer.body.getBytes(UTF_8);
            exchange.getResponseHeaders().add("Retry-After", "0");
            exchange.sendResponseHeaders(answer.status, body.length == 0 ? -1 : body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
        server.start();
        client = new GrobidClient(
                URI.create("http://localhost:" + server.getAddress().getPort() + "/"));
    }

    @AfterEach
    void stop() {
        client.close();
        server.stop(0);
    }

    @Test
    void sendsThePdfAgainWhileTheServerIsBusyAndNeverAsksForConsolidation() throws IOException {
        answers.addAll(List.of(new Answer(503, ""), new Answer(200, """
                <TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc><titleStmt><title>Green ports</title>
                </titleStmt></fileDesc></teiHeader></TEI>""")));
        var read = new Records();

        new GrobidFormat(client).read(Document.of("ports.pdf", "%PDF-1.4 ports"), read);

        assertThat(read.records().getFirst().entry().title()).isEqualTo("Green ports");
        assertThat(uploads)
                .hasSize(2)
                .allSatisfy(upload -> assertThat(upload)
                        .contains(
                                "name=\"consolidateHeader\"\r\n\r\n0\r\n",
                                "name=\"input\"",
                                "\r\n\r\n%PDF-1.4 ports\r\n--"));
    }

    @Test
    void blamesThePdfForItsFaults() {
        answers.addAll(
                List.of(new Answer(204, ""), new Answer(500, "[NO_BLOCKS] PDF parsing resulted in empty content")));

        assertThatThrownBy(() -> client.toTei(PDF))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining("nothing to extract");
        assertThatThrownBy(() -> client.toTei(PDF))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining("OCR");
        assertThat(uploads).hasSize(2);
    }

    @Test
    void blamesTheServerForStayingBusy() {
        answers.add(new Answer(503, ""));

        assertThatThrownBy(() -> client.toTei(PDF))
                .isNotInstanceOf(FormatException.class)
                .hasMessageContaining("busy");
    }
}

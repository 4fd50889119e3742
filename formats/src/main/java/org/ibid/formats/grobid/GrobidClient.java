package org.ibid.formats.grobid;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.ibid.formats.FormatException;
import org.ibid.formats.service.Http;

/** Turns PDFs into TEI through a GROBID server. Safe for many threads. */
public final class GrobidClient implements AutoCloseable {
    private static final int BUSY = 503;
    private static final Http.Manners MANNERS = new Http.Manners(
            Duration.ofMillis(1),
            Duration.ofMinutes(5),
            new int[] {5, 5, 10, 10, 10, 10, 10, 10},
            response -> response.statusCode() == BUSY);

    /** Consolidation would make the server send what it read to Crossref. */
    private static final List<Map.Entry<String, String>> PARAMETERS = List.of(
            Map.entry("consolidateHeader", "0"),
            Map.entry("consolidateCitations", "0"),
            Map.entry("consolidateFunders", "0"),
            Map.entry("includeRawCitations", "1"));

    private static final List<Map.Entry<String, String>> FAULTS = List.of(
            Map.entry("NO_BLOCKS", "it holds no text; a scan needs OCR first"),
            Map.entry("TOO_MANY_", "it is longer than the server allows"),
            Map.entry("TIMEOUT", "it took longer than the server allows"),
            Map.entry("BAD_INPUT_DATA", "it is damaged or protected by a password"),
            Map.entry("PDFALTO_CONVERSION_FAILURE", "it is damaged or protected by a password"),
            Map.entry("PARSING_ERROR", "its text could not be parsed"));

    private final URI server;
    private final Http http = new Http("GROBID", MANNERS);

    /** A client for the server at an address such as {@code http://localhost:8070}. */
    public GrobidClient(URI server) {
        this.server = server;
    }

    /**
     * The TEI of a PDF.
     *
     * @throws FormatException if the server could not read this PDF
     * @throws IOException of another kind if the server cannot be used at all
     */
    public byte[] toTei(byte[] pdf) throws IOException {
        HttpResponse<byte[]> response = http.send(upload(pdf));
        return switch (response.statusCode()) {
            case 200 -> response.body();
            case 204 -> throw new FormatException("GROBID found nothing to extract from this PDF");
            case 413 -> throw new FormatException("this PDF is larger than the GROBID server accepts");
            case 400, 500 -> throw new FormatException("GROBID could not read this PDF: " + fault(response));
            case BUSY -> throw new IOException("GROBID at " + server + " stayed busy; try again later");
            default ->
                throw new IOException("The server at " + server + " answered with status " + response.statusCode()
                        + "; check that it is GROBID");
        };
    }

    private HttpRequest.Builder upload(byte[] pdf) throws IOException {
        String boundary = UUID.randomUUID().toString();
        String part = "--" + boundary + "\r\nContent-Disposition: form-data; name=";
        var head = new StringBuilder();
        for (Map.Entry<String, String> parameter : PARAMETERS) {
            head.append("%s\"%s\"\r\n\r\n%s\r\n".formatted(part, parameter.getKey(), parameter.getValue()));
        }
        head.append(part).append("\"input\"; filename=\"paper.pdf\"\r\nContent-Type: application/pdf\r\n\r\n");
        return Http.request(server, "api/processFulltextDocument")
                .header("Content-Type", "multipart/form-data; boundary=" + boundary)
                .header("Accept", "application/xml")
                .POST(BodyPublishers.concat(
                        BodyPublishers.ofString(head.toString()),
                        BodyPublishers.ofByteArray(pdf),
                        BodyPublishers.ofString("\r\n--" + boundary + "--\r\n")));
    }

    private static String fault(HttpResponse<byte[]> response) {
        String message = new String(response.body(), UTF_8);
        return FAULTS.stream()
                .filter(fault -> message.contains(fault.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse("status " + response.statusCode() + "; the server's log has the cause");
    }

    @Override
    public void close() {
        http.close();
    }
}

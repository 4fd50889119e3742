package org.ibid.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Collectors;
import org.ibid.formats.input.Formats;

/** Reads the sample files, which describe one fictional paper in every format, and prints entries for comparison. */
public final class Samples {
    private Samples() {}

    public static List<String> names() {
        return List.of(
                "ports.tei.xml",
                "ports.jats.xml",
                "pubmed.xml",
                "pubmed.nbib",
                "openalex.json",
                "wos.txt",
                "savedrecs.txt",
                "wos.bib",
                "scopus.csv",
                "scopus.ris",
                "library.bib",
                "papers.csv",
                "lens.csv",
                "dimensions.csv");
    }

    public static String text(String name) {
        try (InputStream in = Samples.class.getResourceAsStream("/samples/" + name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static SourceRecord first(String name) {
        return read(name, text(name).getBytes(UTF_8)).records().getFirst();
    }

    public static Records read(String text) {
        return read("input", text.getBytes(UTF_8));
    }

    public static Records read(String name, byte[] content) {
        var records = new Records();
        Formats.standard().read(name, new ByteArrayInputStream(content), records);
        return records;
    }

    public static List<String> titles(Records records) {
        return records.records().stream().map(record -> record.entry().title()).toList();
    }

    /** Authors, title, year, venue, volume, page and identifiers, separated by bars. */
    public static String line(Entry entry) {
        return String.join(
                "|",
                names(entry.authors()),
                entry.title(),
                Integer.toString(entry.year()),
                entry.venue(),
                entry.volume(),
                entry.page(),
                entry.identifiers().stream().map(Identifier::value).collect(Collectors.joining(" ")));
    }

    public static List<String> references(SourceRecord record) {
        return record.references().stream().map(Samples::line).toList();
    }

    public static String names(List<Contributor> authors) {
        return authors.stream()
                .map(author -> author.family() + "/" + author.given())
                .collect(Collectors.joining("; "));
    }

    /** Each marker's text, and the place of its reference. */
    public static List<String> mentions(SourceRecord record) {
        Body body = record.body();
        return body.anchors().stream()
                .map(anchor -> body.text().substring(anchor.start(), anchor.end()) + " > " + anchor.reference())
                .toList();
    }
}

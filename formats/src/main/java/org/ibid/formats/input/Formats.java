package org.ibid.formats.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ibid.formats.Document;
import org.ibid.formats.Format;
import org.ibid.formats.Problem;
import org.ibid.formats.RecordSink;
import org.ibid.formats.Records;
import org.ibid.formats.bibtex.BibtexFormat;
import org.ibid.formats.jats.JatsFormat;
import org.ibid.formats.openalex.OpenAlexFormat;
import org.ibid.formats.pubmed.PubmedFormat;
import org.ibid.formats.table.SummaryTableFormat;
import org.ibid.formats.table.TableFormat;
import org.ibid.formats.tagged.TaggedFormat;
import org.ibid.formats.tei.TeiFormat;

/**
 * The formats that can be imported, each told by its content. Bad input becomes a problem in the sink and never an
 * exception. Many threads may share an instance.
 */
public final class Formats {
    private static final String EMPTY = "the file is empty";
    private static final String UNKNOWN =
            "not in a format that Ibid reads (a table needs a header row, such as id,title,authors or citing,cited)";

    /** The first format that recognises a document reads it. */
    private static final Formats STANDARD = new Formats(List.of(
            new TeiFormat(),
            new JatsFormat(),
            new PubmedFormat(),
            new OpenAlexFormat(),
            TaggedFormat.RIS,
            TaggedFormat.WEB_OF_SCIENCE,
            TaggedFormat.MEDLINE,
            new BibtexFormat(),
            new SummaryTableFormat(),
            new TableFormat()));

    private final List<Format> formats;

    private Formats(List<Format> formats) {
        this.formats = formats;
    }

    public static Formats standard() {
        return STANDARD;
    }

    /** These formats and one that needs setting up, such as PDF through a GROBID server. */
    public Formats with(Format format) {
        return new Formats(Stream.concat(Stream.of(format), formats.stream()).toList());
    }

    /** Reads a small file, such as a reference library, into memory. */
    public Records read(Path file) {
        var records = new Records();
        try (InputStream in = Files.newInputStream(file)) {
            read(file.toString(), in, records);
        } catch (IOException e) {
            records.problem(Causes.problem(file.toString(), e));
        }
        return records;
    }

    /** Reads every document in a stream, which may be packed. The stream stays open. */
    public void read(String name, InputStream in, RecordSink sink) {
        Archives.unpack(name, in, document -> read(document, sink), sink::problem);
    }

    /** Reads one document, and returns the name of its format if it has one. */
    public Optional<String> read(Document document, RecordSink sink) {
        Optional<Format> format = formatOf(document);
        if (format.isEmpty()) {
            sink.problem(document.problem(0, whyUnknown(document.opening())));
            return Optional.empty();
        }
        try {
            format.get().read(document, sink);
        } catch (IOException e) {
            sink.problem(Causes.problem(document.name(), e));
        }
        return format.map(Format::name);
    }

    public Optional<Format> formatOf(Document document) {
        return formats.stream().filter(format -> format.recognises(document)).findFirst();
    }

    /** Whether all that is wrong with a document is that it has no format, as a plain list has none. */
    public static boolean lacksOnlyAFormat(Problem problem) {
        return problem.cause().equals(UNKNOWN) || problem.cause().equals(EMPTY);
    }

    private static String whyUnknown(String opening) {
        if (opening.isEmpty()) {
            return EMPTY;
        }
        if (opening.startsWith("%PDF")) {
            return "a PDF needs a GROBID server: start one with"
                    + " `docker run --rm -p 8070:8070 grobid/grobid:0.8.2`, then add --grobid http://localhost:8070";
        }
        return UNKNOWN;
    }
}

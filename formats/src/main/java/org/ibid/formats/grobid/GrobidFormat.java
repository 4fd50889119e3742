package org.ibid.formats.grobid;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.ibid.formats.Document;
import org.ibid.formats.Format;
import org.ibid.formats.Limits;
import org.ibid.formats.RecordSink;
import org.ibid.formats.tei.TeiFormat;

/** PDF, read as the TEI that a GROBID server makes of it. The caller closes the client. */
public final class GrobidFormat implements Format {
    private static final int LARGEST_PDF = 100_000_000;

    private final GrobidClient client;

    public GrobidFormat(GrobidClient client) {
        this.client = client;
    }

    @Override
    public String name() {
        return "PDF";
    }

    @Override
    public boolean recognises(Document document) {
        return document.opening().startsWith("%PDF");
    }

    @Override
    public void read(Document document, RecordSink sink) throws IOException {
        byte[] pdf = document.bytes().readNBytes(LARGEST_PDF + 1);
        Limits.check(pdf.length, LARGEST_PDF, "bytes in a PDF", 0);
        new TeiFormat().read(Document.open(document.name(), new ByteArrayInputStream(client.toTei(pdf))), sink);
    }
}

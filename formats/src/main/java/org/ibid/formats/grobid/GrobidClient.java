package org.ibid.formats.grobid;

import java.io.IOException;
import java.net.URI;

/** Turns PDFs into TEI through a GROBID server. Safe for many threads. */
@SuppressWarnings({"unused", "DoNotCallSuggester"})
public final class GrobidClient implements AutoCloseable {
    public GrobidClient(URI server) {}

    /**
     * The TEI of a PDF.
     *
     * @throws org.ibid.formats.FormatException if the server could not read this PDF
     * @throws IOException of another kind if the server cannot be used at all
     */
    public byte[] toTei(byte[] pdf) throws IOException {
        throw new UnsupportedOperationException();
    }

    @Override
    public void close() {}
}

package org.ibid.formats;

import java.io.IOException;

/** Turns one kind of file into source records. A format keeps no state, so that many threads can share it. */
public interface Format {
    /** The name that users know, such as "RIS". */
    String name();

    /** Tells from {@link Document#opening()} whether the document is in this format. */
    boolean recognises(Document document);

    /**
     * Passes on every record, and a problem for each one that cannot be used.
     *
     * @throws FormatException if the rest of the document cannot be read
     */
    void read(Document document, RecordSink sink) throws IOException;
}

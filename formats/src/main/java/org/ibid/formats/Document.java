package org.ibid.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.util.regex.Pattern;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ProxyInputStream;

/** A file, or a member of an archive, that is open for reading. Its start is held in memory to tell its format. */
public final class Document {
    private static final int HELD_BYTES = 1 << 20;
    private static final int OPENING_BYTES = 1 << 14;
    private static final Pattern SUFFIXES =
            Pattern.compile("(?i)(?:\\.grobid)?(?:\\.tei)?(?:\\.[a-z]{2,6})?(?:\\.gz|\\.xz|\\.bz2)?$");

    private final String name;
    private final byte[] start;
    private final InputStream rest;
    private final String opening;
    private long recordBytes;

    private Document(String name, byte[] start, InputStream rest) {
        this.name = name;
        this.start = start;
        this.rest = rest;
        opening = new String(start, 0, Math.min(start.length, OPENING_BYTES), ISO_8859_1)
                .replace("\0", "")
                .replaceFirst("^(?:\u00ef\u00bb\u00bf|\u00ff\u00fe|\u00fe\u00ff)*+\\s*", "");
    }

    /** Starts to read a stream, which the caller closes when the document has been read. */
    public static Document open(String name, InputStream in) throws IOException {
        return new Document(name, in.readNBytes(HELD_BYTES), in);
    }

    public static Document of(String name, String text) {
        return new Document(name, text.getBytes(UTF_8), InputStream.nullInputStream());
    }

    /** The file's path, with {@code !} before the name of a member of an archive. */
    public String name() {
        return name;
    }

    /** The name without its folders and suffixes. */
    public String stem() {
        int folder = Math.max(name.lastIndexOf('!'), Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')));
        return SUFFIXES.matcher(name.substring(folder + 1)).replaceFirst("");
    }

    /** The first few thousand characters after any blank space. Whatever the encoding, those in ASCII are right. */
    public String opening() {
        return opening;
    }

    /** Whether the whole document is in memory, so that it can be read on any thread after its stream has moved on. */
    public boolean isInMemory() {
        return start.length < HELD_BYTES;
    }

    /** The content, which can be read once. Closing it leaves the underlying stream open. */
    public InputStream bytes() {
        var held = new ByteArrayInputStream(start);
        return isInMemory() ? held : new SequenceInputStream(held, CloseShieldInputStream.wrap(rest));
    }

    /** Like {@link #bytes()}, but reading fails once too much has come since the last {@link #endRecord()}. */
    public InputStream boundedBytes() {
        return new ProxyInputStream(bytes()) {
            @Override
            protected void afterRead(int count) throws FormatException {
                recordBytes += Math.max(count, 0);
                Limits.check(recordBytes, Limits.RECORD_CHARS, "bytes in one record", 0);
            }
        };
    }

    /** The content as text, which can be read once. It is bounded like {@link #boundedBytes()}. */
    public Reader text() throws IOException {
        return Text.reader(boundedBytes(), start);
    }

    /** Tells that the parser has let go of what it has read so far. */
    public void endRecord() {
        recordBytes = 0;
    }

    /** Passes on a record, or a problem in its place if it has too many authors or references. */
    public void deliver(SourceRecord record, long line, RecordSink sink) {
        try {
            Limits.check(record.entry().authors().size(), Limits.AUTHORS, "authors on one paper", line);
            Limits.check(record.references().size(), Limits.REFERENCES, "references in one paper", line);
            for (Entry reference : record.references()) {
                Limits.check(reference.authors().size(), Limits.AUTHORS, "authors in one reference", line);
            }
            sink.record(record);
        } catch (FormatException e) {
            sink.problem(e.in(name));
        }
    }

    public Problem problem(long line, String cause) {
        return new Problem(name, line, cause);
    }
}

package org.ibid.formats;

import java.util.Locale;

/** The most that the readers accept. Each limit lies well above real input, and is reached within a 256 MB heap. */
public final class Limits {
    /** Bytes in one file on disk. Files of many records are streamed, so they cost time and not memory. */
    public static final long FILE_BYTES = 64L << 30;

    /** Characters in one record: an article, a row, an entry or a line. */
    public static final int RECORD_CHARS = 16_000_000;

    /** Elements, values or fields in one record. */
    public static final int RECORD_PARTS = 500_000;

    /** Levels of XML elements, JSON values or braces. */
    public static final int NESTING = 200;

    /** Layers of archives and compression, of which a .tar.gz has two. */
    public static final int ARCHIVE_LAYERS = 6;

    /** Bytes unpacked for each byte of an archive, after the first {@link #FREE_EXPANSION_BYTES}. */
    public static final int EXPANSION = 200;

    public static final long FREE_EXPANSION_BYTES = 32L << 20;

    /** Authors of one paper or cited work. */
    public static final int AUTHORS = 20_000;

    /** References of one paper. */
    public static final int REFERENCES = 50_000;

    private Limits() {}

    /**
     * Refuses an amount that is past its limit.
     *
     * @param what what is counted, such as "authors on one paper"
     */
    public static void check(long amount, long limit, String what, long line) throws FormatException {
        if (amount > limit) {
            throw new FormatException(line, String.format(Locale.ROOT, "past the limit of %,d %s", limit, what));
        }
    }
}

package org.ibid.formats;

import java.io.IOException;

/** A file cannot be read any further. The message tells the user the cause; whoever opened the file names it. */
public final class FormatException extends IOException {
    private final long line;

    public FormatException(String cause) {
        this(0, cause);
    }

    public FormatException(long line, String cause) {
        super(cause);
        this.line = line;
    }

    /** This failure as a problem of the named file. */
    public Problem in(String source) {
        return new Problem(source, line, String.valueOf(getMessage()));
    }

    /** The line counted from 1, or 0 where it is not known. */
    public long line() {
        return line;
    }
}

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

    /** The line counted from 1, or 0 where it is not known. */
    public long line() {
        return line;
    }
}

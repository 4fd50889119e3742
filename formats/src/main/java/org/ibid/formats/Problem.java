package org.ibid.formats;

/**
 * Input that could not be used, and why.
 *
 * @param source the file, with {@code !} before the name of a member of an archive
 * @param line the line counted from 1, or 0 where the problem concerns the whole file
 */
public record Problem(String source, long line, String cause) {
    @Override
    public String toString() {
        return source + (line > 0 ? ":" + line : "") + ": " + cause;
    }
}

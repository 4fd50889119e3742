package org.ibid.api.source;

/**
 * Something that the user should know about an input file.
 *
 * @param file its path, with {@code !} before the name of a member of an archive
 * @param line the line counted from 1, or 0 where the notice concerns the whole file
 */
public record Notice(String file, long line, String message) {
    /** The file and line, as in "papers.csv:12". */
    public String place() {
        return line > 0 ? file + ":" + line : file;
    }
}

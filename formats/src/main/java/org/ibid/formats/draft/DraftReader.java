package org.ibid.formats.draft;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** Reads a manuscript in plain text, Markdown, LaTeX, PDF, TEI or JATS. */
@SuppressWarnings("DoNotCallSuggester")
public final class DraftReader {
    private DraftReader() {}

    /** Reads a file, with the files in its folder that it names. */
    public static Draft read(Path file) throws IOException {
        throw new UnsupportedOperationException();
    }

    /**
     * Reads an upload without touching the disk.
     *
     * @param name the file's name, or an empty string for pasted text
     * @param companions the files that came with it, such as a .bib, by name
     */
    public static Draft read(String name, byte[] content, Map<String, byte[]> companions) throws IOException {
        throw new UnsupportedOperationException();
    }
}

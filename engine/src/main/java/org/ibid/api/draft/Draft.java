package org.ibid.api.draft;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.ibid.api.InvalidOptionException;

/** A manuscript in plain text, Markdown, LaTeX, PDF, TEI or JATS. */
public sealed interface Draft {
    /** What results and messages call it. */
    String name();

    /** A file, with whatever it includes from its own folder. */
    static Draft file(Path path) {
        return new OnDisk(path);
    }

    /** Pasted text, such as a title on the first line and an abstract below it. */
    static Draft text(String text) {
        return upload("pasted text", text.getBytes(UTF_8), Map.of());
    }

    /**
     * The bytes of a file. The arrays are not copied.
     *
     * @param companions the files that it refers to, such as a .bib or a .bbl, by name
     */
    static Draft upload(String name, byte[] content, Map<String, byte[]> companions) {
        return new InMemory(name, content, companions);
    }

    /**
     * Uploaded files by name, of which one is the manuscript and the others are its companions.
     *
     * @throws InvalidOptionException if it is not plain which one is the manuscript
     */
    static Draft files(Map<String, byte[]> files) {
        var manuscripts = new TreeMap<>(files);
        manuscripts.keySet().removeIf(name -> name.matches("(?is).*\\.(bib|bbl|bst|sty|cls)"));
        if (manuscripts.size() > 1) {
            manuscripts.values().removeIf(content -> !new String(content, UTF_8).contains("\\documentclass"));
        }
        InvalidOptionException.require(
                manuscripts.size() == 1,
                "Give one manuscript, with its .bib or .bbl. Of several LaTeX files, exactly one must have \\documentclass.");
        return upload(manuscripts.firstKey(), manuscripts.firstEntry().getValue(), files);
    }

    /** See {@link #file}. */
    record OnDisk(Path path) implements Draft {
        @Override
        public String name() {
            return path.toString();
        }
    }

    /** See {@link #upload}. */
    record InMemory(String name, byte[] content, Map<String, byte[]> companions) implements Draft {
        public InMemory {
            companions = Map.copyOf(companions);
        }
    }
}

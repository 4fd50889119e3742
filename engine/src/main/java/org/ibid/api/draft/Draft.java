package org.ibid.api.draft;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;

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
        return upload("pasted text", text.getBytes(StandardCharsets.UTF_8), Map.of());
    }

    /**
     * The bytes of a file. The arrays are not copied.
     *
     * @param companions the files that it refers to, such as a .bib or a .bbl, by name
     */
    static Draft upload(String name, byte[] content, Map<String, byte[]> companions) {
        return new InMemory(name, content, companions);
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

package org.ibid.formats.draft;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.ibid.formats.FormatException;
import org.ibid.formats.Limits;
import org.ibid.formats.Problem;
import org.ibid.formats.Records;
import org.ibid.formats.Text;
import org.ibid.formats.input.Formats;

/** Reads a manuscript in plain text, Markdown, LaTeX, PDF, TEI or JATS, telling which by its name or its content. */
public final class DraftReader {
    private static final int LARGEST_FILE = 100_000_000;
    private static final int SIGNATURE_BYTES = 8;
    private static final Pattern XML = Pattern.compile("\\s*+<(\\?xml|!DOCTYPE|TEI\\b|article\\b)");
    private static final Pattern LATEX =
            Pattern.compile("\\\\(documentclass|begin\\{(document|abstract)}|(title|section|cite[pt]?)\\{)");
    private static final Pattern MARKDOWN = Pattern.compile("(?m)\\A---$|^#{1,3} \\S|\\[@\\w");

    private DraftReader() {}

    /** Reads a file, with the files in and below its folder that it names. */
    public static Draft read(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new FormatException("this is a folder; name the draft's main file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            Path folder =
                    Objects.requireNonNull(file.toAbsolutePath().getParent()).toRealPath();
            return read(
                    String.valueOf(file.getFileName()),
                    in.readNBytes(LARGEST_FILE + 1),
                    new DraftFolder.OnDisk(folder));
        }
    }

    /**
     * Reads an upload without touching the disk.
     *
     * @param name the file's name, or an empty string for pasted text
     * @param companions the files that came with it, such as a .bib, by name
     */
    public static Draft read(String name, byte[] content, Map<String, byte[]> companions) throws IOException {
        return read(name, content, new DraftFolder.InMemory(companions));
    }

    private static Draft read(String name, byte[] content, DraftFolder folder) throws IOException {
        Limits.check(content.length, LARGEST_FILE, "bytes in a draft", 0);
        String signature = new String(content, 0, Math.min(content.length, SIGNATURE_BYTES), ISO_8859_1);
        if (signature.startsWith("%PDF-")) {
            return PdfDraft.read(content);
        }
        refuseOtherDocuments(signature);
        String text = Text.decode(content);
        if (text.indexOf('\0') >= 0) {
            throw new FormatException("this is not text; a draft is plain text, Markdown, LaTeX, PDF, TEI or JATS");
        }
        return switch (name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
            case "tex", "ltx" -> LatexDraft.read(name, text, folder);
            case "md", "markdown", "qmd", "rmd" -> MarkdownDraft.read(text, folder);
            case "pdf" -> throw new FormatException("this is named as a PDF but is not one");
            case "bib", "ris" -> throw new FormatException("this is a reference library; name the draft that cites it");
            default -> {
                if (XML.matcher(text).lookingAt()) {
                    yield article(name, content);
                }
                if (LATEX.matcher(text).find()) {
                    yield LatexDraft.read(name, text, folder);
                }
                yield MARKDOWN.matcher(text).find() ? MarkdownDraft.read(text, folder) : PlainDraft.read(text);
            }
        };
    }

    private static void refuseOtherDocuments(String signature) throws FormatException {
        if (signature.startsWith("PK\3\4") || signature.startsWith("\37\213")) {
            throw new FormatException("this is a Word file or an archive; save it as PDF or plain text, or unpack it");
        }
        if (signature.startsWith("{\\rtf") || signature.startsWith("\320\317\21\340")) {
            throw new FormatException("this is a word processor's file; save it as PDF or plain text");
        }
    }

    private static Draft article(String name, byte[] xml) throws FormatException {
        var found = new Records();
        Formats.standard().read(name, new ByteArrayInputStream(xml), found);
        if (found.records().size() == 1) {
            return new Draft(
                    found.records().getFirst(),
                    found.problems().stream().map(Problem::toString).toList());
        }
        if (found.records().isEmpty() && !found.problems().isEmpty()) {
            Problem problem = found.problems().getFirst();
            throw new FormatException(problem.line(), problem.cause());
        }
        throw new FormatException("this file holds " + found.records().size() + " papers, and a draft is one");
    }
}

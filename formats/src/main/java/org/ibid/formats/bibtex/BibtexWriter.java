package org.ibid.formats.bibtex;

import java.io.IOException;
import java.io.Writer;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.ibid.formats.Contributor;
import org.ibid.formats.Entry;
import org.ibid.formats.Identifier.Scheme;
import org.ibid.formats.Names;
import org.ibid.formats.Text;

/** Writes BibTeX entries that import again with the same ids. */
public final class BibtexWriter {
    static final String ID_FIELD = "ibidid";

    private static final Pattern NOT_IN_KEY = Pattern.compile("[^A-Za-z0-9:./_+-]");
    private static final Pattern PROCEEDINGS = Pattern.compile("(?i)proceedings|conference|workshop|symposium|meeting");

    private final Writer out;
    private final Set<String> keys = new HashSet<>();

    /** The caller keeps ownership of {@code out}. */
    public BibtexWriter(Writer out) {
        this.out = out;
    }

    /** Writes one entry under a key that is new in this file: its label, or else its id. The note may be empty. */
    public void write(String id, Entry entry, String note) throws IOException {
        boolean proceedings = PROCEEDINGS.matcher(entry.venue()).find();
        String type = entry.venue().isEmpty() ? "misc" : proceedings ? "inproceedings" : "article";
        out.write("@" + type + "{" + key(entry.label().isEmpty() ? id : entry.label()) + ",\n");
        field("title", entry.title().isEmpty() ? "" : "{" + tex(entry.title()) + "}");
        field("author", entry.authors().stream().map(BibtexWriter::name).collect(Collectors.joining(" and ")));
        field(proceedings ? "booktitle" : "journal", tex(entry.venue()));
        field("year", entry.year() == Entry.UNKNOWN_YEAR ? "" : Integer.toString(entry.year()));
        field("volume", tex(entry.volume()));
        field("pages", tex(entry.page()));
        verbatim("doi", entry, Scheme.DOI);
        verbatim("pmid", entry, Scheme.PMID);
        verbatim("pmcid", entry, Scheme.PMCID);
        verbatim("eprint", entry, Scheme.ARXIV);
        field("annote", tex(note));
        field(ID_FIELD, tex(id));
        out.write("}\n\n");
    }

    private String key(String wish) {
        String stem = NOT_IN_KEY.matcher(wish).replaceAll("_");
        String key = stem;
        for (int copy = 2; !keys.add(key.toLowerCase(Locale.ROOT)); copy++) {
            key = stem + "-" + copy;
        }
        return key;
    }

    private void verbatim(String name, Entry entry, Scheme scheme) throws IOException {
        field(
                name,
                entry.identifiers().stream()
                        .filter(identifier -> identifier.scheme() == scheme)
                        .map(identifier -> identifier.value().replaceAll("[{}\\\\\\s]", ""))
                        .findFirst()
                        .orElse(""));
    }

    private void field(String name, String tex) throws IOException {
        if (!tex.isEmpty()) {
            out.write("  " + name + " = {" + tex + "},\n");
        }
    }

    private static String name(Contributor author) {
        return author.given().isEmpty()
                ? "{" + tex(author.family()) + "}"
                : tex(Names.spell(author)).replaceAll("(?i) (and) ", " {$1} ");
    }

    private static String tex(String text) {
        return TexText.escape(Text.squeeze(text));
    }
}

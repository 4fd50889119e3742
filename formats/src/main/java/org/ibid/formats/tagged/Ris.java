package org.ibid.formats.tagged;

import java.io.IOException;
import java.io.Writer;
import java.util.Map;
import org.ibid.formats.Contributor;
import org.ibid.formats.Entry;
import org.ibid.formats.Identifier;
import org.ibid.formats.Identifier.Scheme;
import org.ibid.formats.Identifiers;
import org.ibid.formats.Names;
import org.ibid.formats.Text;

/** Writes RIS, and knows what databases put in the tags that RIS leaves open. */
public final class Ris {
    /** The name under which a record that Ibid wrote gives its id. No tag is spelled like it. */
    static final String OWN_ID = "ibidid";

    private static final String OWN_DATABASE = "Ibid";
    private static final String SCOPUS_REFERENCES = "References: ";

    private Ris() {}

    /** Writes a record that imports again with the same id. The note may be empty. */
    public static void write(String id, Entry entry, String note, Writer out) throws IOException {
        line("TY", entry.venue().isEmpty() ? "GEN" : "JOUR", out);
        line("TI", entry.title(), out);
        for (Contributor author : entry.authors()) {
            line("AU", Names.spell(author), out);
        }
        line("PY", entry.year() == Entry.UNKNOWN_YEAR ? "" : Integer.toString(entry.year()), out);
        line("T2", entry.venue(), out);
        line("VL", entry.volume(), out);
        line("SP", entry.page(), out);
        for (Identifier identifier : entry.identifiers()) {
            if (identifier.scheme() == Scheme.DOI) {
                line("DO", identifier.value(), out);
            } else {
                line("UR", Identifiers.link(identifier).orElse(""), out);
            }
        }
        line("N1", note, out);
        line("DB", OWN_DATABASE, out);
        line("AN", id, out);
        out.write("ER  - \n\n");
    }

    private static void line(String tag, String text, Writer out) throws IOException {
        String value = Text.squeeze(text);
        if (!value.isEmpty()) {
            out.write(tag + "  - " + value + "\n");
        }
    }

    /** Moves what a note or an accession number holds to the tag that means it. */
    static void adapt(Map<String, String> values) {
        String notes = "\n" + values.getOrDefault("n1", "");
        int references = notes.indexOf("\n" + SCOPUS_REFERENCES);
        if (references >= 0) {
            values.put("cr", notes.substring(references + 1 + SCOPUS_REFERENCES.length()));
        }
        if (OWN_DATABASE.equals(values.get("db"))) {
            values.put(OWN_ID, values.getOrDefault("an", ""));
        }
        if (!values.containsKey("ti") && !values.containsKey("t1")) {
            values.put("ti", values.getOrDefault("bt", ""));
        }
    }
}

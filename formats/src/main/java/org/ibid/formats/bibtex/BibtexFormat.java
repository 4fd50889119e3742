package org.ibid.formats.bibtex;

import java.io.IOException;
import java.io.LineNumberReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ibid.formats.Contributor;
import org.ibid.formats.Document;
import org.ibid.formats.Format;
import org.ibid.formats.FormatException;
import org.ibid.formats.Names;
import org.ibid.formats.RecordSink;
import org.ibid.formats.Text;
import org.ibid.formats.bibtex.BibtexParser.Item;
import org.ibid.formats.fields.Export;
import org.ibid.formats.fields.Field;
import org.ibid.formats.fields.Fields;
import org.ibid.formats.fields.Vocabulary;

/** Reads BibTeX and BibLaTeX. A damaged entry costs only itself, as reading resumes at the next line that opens one. */
public final class BibtexFormat implements Format {
    private static final Pattern OPENS_ENTRY = Pattern.compile("[\\s\\ufeff]*+@[ \\t]*+\\w++\\s*+[{(]");
    private static final Pattern ENTRY =
            Pattern.compile("(?m)^[ \\t]*+@[ \\t]*+\\w++\\s*+[{(](?:[^,\\n]{0,200}+,)?\\s*+[\\w -]{1,40}+\\s*+=");
    private static final Pattern AND = Pattern.compile("(?i)[{}]|(?<=\\s)and(?=\\s)");
    /** "Jane {Garcia Marquez}" or "{The Test Group}": braces keep a surname or a group's name whole. */
    private static final Pattern BRACED_SURNAME =
            Pattern.compile("([^,{]*\\s|)\\{((?!\\\\)(?:[^{}]++|\\{[^{}]*+}){1,50}+)}");

    @Override
    public String name() {
        return "BibTeX";
    }

    @Override
    public boolean recognises(Document document) {
        return ENTRY.matcher(document.opening()).find();
    }

    @Override
    public void read(Document document, RecordSink sink) throws IOException {
        var library = new Library(new Export(document, sink));
        var parser = new BibtexParser();
        var stretch = new StringBuilder();
        long firstLine = 1;
        try (var lines = new LineNumberReader(document.text())) {
            String line;
            do {
                line = lines.readLine();
                if (line == null || OPENS_ENTRY.matcher(line).lookingAt()) {
                    try {
                        parser.parse(stretch.toString(), firstLine, library::add);
                    } catch (FormatException e) {
                        sink.problem(e.in(document.name()));
                    }
                    stretch.setLength(0);
                    firstLine = lines.getLineNumber();
                }
                stretch.append(line == null ? "" : line.stripTrailing()).append('\n');
            } while (line != null);
        }
        library.finish();
    }

    private static Fields fields(Item item) {
        var fields = new Fields(Vocabulary.WORDS);
        fields.put("citekey", item.key());
        item.fields()
                .forEach((name, tex) -> Vocabulary.WORDS
                        .field(name)
                        .ifPresent(field -> fields.put(
                                name,
                                switch (field) {
                                    // Reference managers use "id" and "eid" for numbers of their own.
                                    case ID -> name.equals(BibtexWriter.ID_FIELD) ? TexText.plain(tex) : "";
                                    case SCOPUS -> "";
                                    case AUTHORS -> authors(tex);
                                    case DOI, LINK -> tex.replace("\\url", "").replaceAll("[{}\\\\]", "");
                                    default -> TexText.plain(tex);
                                })));
        if (item.key().startsWith("WOS:") || item.key().startsWith("ISI:")) {
            fields.put("uniqueid", item.key());
        }
        return fields;
    }

    /** The names with semicolons between them. */
    private static String authors(String tex) {
        var names = new StringBuilder();
        int depth = 0;
        int start = 0;
        for (Matcher token = AND.matcher(tex); token.find(); ) {
            switch (token.group()) {
                case "{" -> depth++;
                case "}" -> depth--;
                default -> {
                    if (depth == 0) {
                        names.append(name(tex.substring(start, token.start()))).append(';');
                        start = token.end();
                    }
                }
            }
        }

        return names + name(tex.substring(start));
    }

    private static String name(String tex) {
        Matcher braced = BRACED_SURNAME.matcher(Text.squeeze(tex));
        if (braced.matches()) {
            return Names.spell(Contributor.named(TexText.plain(braced.group(2)), TexText.plain(braced.group(1)))) + ";";
        }
        return Text.squeeze(TexText.plain(tex));
    }

    /** Holds back the entries that take their year from a {@code crossref}, which may stand later in the file. */
    private static final class Library {
        private static final int MOST_HELD = 100_000;

        private final Export export;
        private final Map<String, String> years = new HashMap<>();
        private final List<Item> waiting = new ArrayList<>();

        Library(Export export) {
            this.export = export;
        }

        void add(Item item) {
            Fields fields = fields(item);
            String year = fields.get(Field.YEAR);
            if (year.isEmpty() && item.fields().containsKey("crossref") && waiting.size() < MOST_HELD) {
                waiting.add(item);
                return;
            }
            if (!item.fields().containsKey("journal") && years.size() < MOST_HELD) {
                years.put(Vocabulary.normal(item.key()), year);
            }
            export.add(fields, item.line());
        }

        void finish() {
            for (Item item : waiting) {
                Fields fields = fields(item);
                String parent = item.fields().getOrDefault("crossref", "");
                fields.put("year", years.getOrDefault(Vocabulary.normal(parent), ""));
                export.add(fields, item.line());
            }
            export.finish();
        }
    }
}

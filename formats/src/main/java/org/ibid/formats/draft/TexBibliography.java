package org.ibid.formats.draft;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where the entries of a LaTeX draft come from: the .bib files that it names, and its typeset items. */
final class TexBibliography {
    private static final Set<String> LINKS = Set.of("doi", "url", "href", "path");
    private static final Pattern BIBLATEX_LINE =
            Pattern.compile("\\\\entry\\{([^}]*+)}.*|(?:\\\\field\\{(title|year)}|(family|given)=)(\\{.*}),?");

    private final Set<String> libraries = new LinkedHashSet<>();
    private final List<Item> items = new ArrayList<>();
    private final TexInput input;
    private final Manuscript manuscript;

    private record Item(String key, CitedText text, StringBuilder links) {}

    TexBibliography(TexInput input, Manuscript manuscript) {
        this.input = input;
        this.manuscript = manuscript;
    }

    void nameLibraries(List<String> names) {
        names.forEach(name -> libraries.add(name.endsWith(".bib") ? name : name + ".bib"));
    }

    /** Reads the key of a {@code \bibitem}, and returns where its text goes. */
    CitedText startItem() {
        items.add(new Item(input.name(), new CitedText(), new StringBuilder()));
        return items.getLast().text;
    }

    /** Keeps the argument of a command if it is the current item's link, which may hold a DOI. */
    void note(String command, String argument) {
        if (LINKS.contains(command) && !items.isEmpty()) {
            items.getLast().links.append(' ').append(argument);
        }
    }

    /** Defines the keys of the named libraries and then of the items so far. Returns the libraries not found. */
    List<String> loadLibraries(DraftFolder folder) throws IOException {
        List<String> missing = new ArrayList<>();
        for (String name : libraries) {
            if (!manuscript.loadLibrary(folder, name)) {
                missing.add(name);
            }
        }
        defineItems();
        return missing;
    }

    void defineItems() {
        items.forEach(
                item -> manuscript.define(item.key, ReferenceStyles.parse(item.text.text(), item.links.toString())));
        items.clear();
    }

    /** A .bbl file as a list of items. BibTeX's is one already; biblatex's holds one field on each line. */
    static String asBibitems(String bbl) {
        if (!bbl.contains("\\endentry")) {
            return bbl;
        }
        var items = new StringBuilder();
        Map<String, String> fields = new HashMap<>();
        for (String line : bbl.lines().map(String::strip).toList()) {
            Matcher field = BIBLATEX_LINE.matcher(line);
            if (line.equals("\\endentry")) {
                items.append("%s %s\\newblock %s\\newblock %s\n"
                        .formatted(Stream.of("given", "family", "title", "year")
                                .map(name -> fields.getOrDefault(name, ""))
                                .toArray()));
                fields.clear();
            } else if (line.startsWith("\\verb 10.")) {
                items.append("\\doi{")
                        .append(line.substring("\\verb ".length()))
                        .append('}');
            } else if (field.matches() && field.group(1) != null) {
                items.append("\\bibitem{").append(field.group(1)).append('}');
            } else if (field.matches()) {
                fields.putIfAbsent(field.group(field.group(2) != null ? 2 : 3), field.group(4));
            }
        }
        return items.toString().replace("\\bibnamedelim", " \\bibnamedelim");
    }
}

package org.ibid.formats.fields;

import static java.util.Map.entry;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The names that a syntax gives to the fields. Where a record has several for one field, the earlier name wins. */
public final class Vocabulary {
    /** Column headings and BibTeX fields. */
    public static final Vocabulary WORDS = new Vocabulary(Map.ofEntries(
            entry(Field.ID, "id paperid ibidid"),
            entry(Field.LABEL, "citekey citationkey key"),
            entry(Field.TITLE, "title articletitle documenttitle papertitle itemtitle primarytitle displayname"),
            entry(
                    Field.AUTHORS,
                    "authorfullnames authors author authornames authorshipsauthordisplayname groupauthors"),
            entry(Field.AUTHOR_IDS, "authorsid authorids"),
            entry(Field.ORCIDS, "orcids orcidnumbers"),
            entry(Field.ADDRESSES, "authorswithaffiliations authorsaffiliations addresses affiliation"),
            entry(Field.ABSTRACT, "abstract abstractnote"),
            entry(
                    Field.YEAR,
                    "year publicationyear pubyear yearpublished date publicationdate datepublished published"
                            + " earlyaccessdate"),
            entry(
                    Field.VENUE,
                    "venue journal journaltitle sourcetitle publicationtitle journalbook booktitle anthologytitle"
                            + " conferencename"),
            entry(Field.VOLUME, "volume"),
            entry(Field.PAGES, "pagestart startpage firstpage pages pagination artno articlenumber"),
            entry(Field.DOI, "doi itemdoi doilink"),
            entry(Field.PMID, "pmid pubmedid"),
            entry(Field.PMCID, "pmcid"),
            entry(Field.ARXIV, "arxiv arxivid eprint"),
            entry(Field.WOS, "utuniquewosid"),
            entry(Field.SCOPUS, "eid"),
            entry(Field.LENS, "lensid"),
            entry(Field.DIMENSIONS, "publicationid"),
            entry(Field.LINK, "uniqueid url link"),
            entry(Field.REFERENCES, "references citedreferences referencedworks")));

    /** Web of Science's tags, which also head the columns of its tab-delimited files. */
    public static final Vocabulary WEB_OF_SCIENCE = new Vocabulary(Map.ofEntries(
            entry(Field.TITLE, "ti"),
            entry(Field.AUTHORS, "af au ca gp"),
            entry(Field.ORCIDS, "oi"),
            entry(Field.ADDRESSES, "c1"),
            entry(Field.ABSTRACT, "ab"),
            entry(Field.YEAR, "py ea pd"),
            entry(Field.VENUE, "so"),
            entry(Field.VOLUME, "vl"),
            entry(Field.PAGES, "bp ar"),
            entry(Field.DOI, "di"),
            entry(Field.PMID, "pm"),
            entry(Field.WOS, "ut"),
            entry(Field.REFERENCES, "cr")));

    private final Map<Field, List<String>> names = new EnumMap<>(Field.class);
    private final Map<String, Field> fields = new HashMap<>();

    /** Takes each field's names in their {@linkplain #normal normal spelling}, separated by spaces. */
    public Vocabulary(Map<Field, String> spacedNames) {
        spacedNames.forEach((field, spaced) -> names.put(field, List.of(spaced.split(" "))));
        names.forEach((field, all) -> all.forEach(name -> fields.put(name, field)));
    }

    /** A name in lower case, with only its letters and digits: "Author(s) ID" becomes "authorsid". */
    public static String normal(String name) {
        var normal = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            if (Character.isLetterOrDigit(name.charAt(i))) {
                normal.append(Character.toLowerCase(name.charAt(i)));
            }
        }
        return normal.toString();
    }

    public Optional<Field> field(String normalName) {
        return Optional.ofNullable(fields.get(normalName));
    }

    List<String> names(Field field) {
        return names.getOrDefault(field, List.of());
    }
}

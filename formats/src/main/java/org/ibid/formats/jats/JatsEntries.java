package org.ibid.formats.jats;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.ibid.formats.Contributor;
import org.ibid.formats.Entry;
import org.ibid.formats.Identifier.Scheme;
import org.ibid.formats.Identifiers;
import org.ibid.formats.Institutions;
import org.ibid.formats.Names;
import org.ibid.formats.PrintedReference;
import org.ibid.formats.Years;
import org.ibid.formats.xml.Element;

/** Reads the description of a JATS article, and those of the works in its reference list. */
final class JatsEntries {
    private static final Set<String> NOT_TITLE = Set.of("xref", "fn", "tex-math", "break");
    private static final Set<String> NOT_NAME =
            Set.of("contrib-group", "xref", "label", "sup", "email", "institution-id");
    private static final Set<String> CITATIONS =
            Set.of("element-citation", "mixed-citation", "nlm-citation", "citation");

    private static final int MOST_INSTITUTIONS = 50;

    private JatsEntries() {}

    static Entry paper(Element front, String stem) {
        Element meta = front.child("article-meta");
        Entry.Builder paper = Entry.builder()
                .label(stem)
                .title(meta.child("title-group").child("article-title").textWithout(NOT_TITLE))
                .venue(front.find("journal-title").text())
                .year(meta.children("pub-date").stream()
                        .mapToInt(
                                date -> Years.parse(date.child("year").or(date).text()))
                        .filter(year -> year != Entry.UNKNOWN_YEAR)
                        .min()
                        .orElse(Entry.UNKNOWN_YEAR));
        locate(paper, meta);
        meta.children("article-id").forEach(id -> identify(paper, id));
        Map<String, List<String>> affiliations = new HashMap<>();
        meta.findAll("aff")
                .forEach(affiliation -> affiliations.put(
                        affiliation.attribute("id"),
                        institutions(affiliation).limit(MOST_INSTITUTIONS).toList()));
        for (Element group : meta.children("contrib-group")) {
            for (Element contributor : group.children("contrib")) {
                if (isAuthor(contributor.attribute("contrib-type"))
                        && !group.attribute("content-type").contains("editor")) {
                    author(contributor, affiliations).ifPresent(paper::author);
                }
            }
        }
        return paper.build();
    }

    static Entry reference(Element item) {
        Element citation = item.find(element -> element.name().equals("element-citation"))
                .or(item.find(element -> CITATIONS.contains(element.name())))
                .or(item);
        Element title = citation.child("article-title")
                .or(citation.child("chapter-title"))
                .or(citation.child("data-title"));
        Element source = citation.child("source");
        // A book has a source and no other title, but so has an article in a style that prints no titles.
        boolean book = !title.exists()
                && !citation.child("volume").exists()
                && !(citation.attribute("publication-type") + citation.attribute("citation-type")).equals("journal");
        Entry.Builder reference = Entry.builder()
                .label(item.attribute("id"))
                .title((book ? source : title).textWithout(NOT_TITLE))
                .venue(book ? "" : source.text())
                .year(Years.parse(citation.find("year").or(citation).text()));
        locate(reference, citation);
        for (Element part : citation.children()) {
            boolean authors = part.name().equals("person-group") && isAuthor(part.attribute("person-group-type"));
            (authors ? part.children() : List.of(part))
                    .forEach(name -> name(name).ifPresent(reference::author));
        }
        citation.findAll("pub-id").forEach(id -> identify(reference, id));
        citation.findAll("object-id").forEach(id -> identify(reference, id));
        citation.findAll("ext-link").forEach(link -> reference.identifiersIn(link.attribute("href")));
        citation.children("comment").forEach(comment -> reference.identifiersIn(comment.text()));
        if (!title.exists() && !source.exists()) {
            String printed = citation.textWithout(Set.of("label"));
            Entry tagged = reference.raw(printed).identifiersIn(printed).build();
            if (tagged.authors().isEmpty()) {
                Entry.Builder parsed = PrintedReference.parse(printed).label(tagged.label());
                tagged.identifiers().forEach(parsed::identifier);
                return parsed.build();
            }
        }
        return reference.build();
    }

    private static void locate(Entry.Builder entry, Element description) {
        entry.volume(description.child("volume").text())
                .pages(description
                        .child("fpage")
                        .or(description.child("elocation-id"))
                        .text());
    }

    private static void identify(Entry.Builder entry, Element id) {
        switch (id.attribute("pub-id-type")) {
            case "doi" -> entry.identifier(Scheme.DOI, id.text());
            case "pmid" -> entry.identifier(Scheme.PMID, id.text());
            case "pmc", "pmcid" -> entry.identifier(Scheme.PMCID, id.text());
            case "arxiv" -> entry.identifier(Scheme.ARXIV, id.text());
            default -> {}
        }
    }

    private static boolean isAuthor(String type) {
        return type.isEmpty() || type.equals("author") || type.equals("allauthors");
    }

    private static Optional<Contributor> author(Element contributor, Map<String, List<String>> affiliations) {
        List<String> orcids = Stream.of("contrib-id", "uri", "ext-link")
                .flatMap(name -> contributor.children(name).stream())
                .flatMap(id -> Identifiers.orcid(id.text() + " " + id.attribute("href")).stream())
                .toList();
        Stream<String> linked = contributor.children("xref").stream()
                .flatMap(link -> Arrays.stream(link.attribute("rid").split(" ")))
                .distinct()
                .filter(id -> !id.isEmpty())
                .flatMap(id -> affiliations.getOrDefault(id, List.of()).stream());
        List<String> institutions = Stream.concat(
                        contributor.children("aff").stream().flatMap(JatsEntries::institutions), linked)
                .limit(MOST_INSTITUTIONS)
                .toList();
        return contributor.children().stream()
                .flatMap(part -> name(part).stream())
                .findFirst()
                .map(name -> name.with(orcids, institutions));
    }

    private static Stream<String> institutions(Element affiliation) {
        List<String> tagged = affiliation.findAll("institution").stream()
                .filter(institution -> !institution.attribute("content-type").startsWith("dep"))
                .map(Element::text)
                .toList();
        return tagged.isEmpty() ? Institutions.in(affiliation.textWithout(NOT_NAME)).stream() : tagged.stream();
    }

    private static Optional<Contributor> name(Element name) {
        Optional<Contributor> named = switch (name.name()) {
            case "name", "string-name" ->
                name.child("surname").exists()
                        ? Optional.of(Names.of(
                                name.child("surname").text(),
                                name.child("given-names").text()))
                        : Optional.of(Names.parse(name.text()));
            case "name-alternatives" -> name(name.child("name").or(name.child("string-name")));
            case "collab" -> Optional.of(Contributor.named(name.textWithout(NOT_NAME), ""));
            default -> Optional.empty();
        };
        return named.filter(contributor -> !contributor.family().isEmpty());
    }
}

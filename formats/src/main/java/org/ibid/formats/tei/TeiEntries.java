package org.ibid.formats.tei;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.ibid.formats.Contributor;
import org.ibid.formats.Entry;
import org.ibid.formats.Identifier.Scheme;
import org.ibid.formats.Identifiers;
import org.ibid.formats.Names;
import org.ibid.formats.Years;
import org.ibid.formats.xml.Element;

/** Reads TEI's bibliographic descriptions, which have one shape in the header and in the reference list. */
final class TeiEntries {
    private TeiEntries() {}

    static Entry paper(Element header, String stem, BrokenWords words) {
        Element description = header.find("sourceDesc").child("biblStruct");
        Entry.Builder paper = entry(description, words).label(stem).authors(authors(description));
        String title = header.find("titleStmt").child("title").text();
        if (!title.isEmpty()) {
            paper.title(words.restore(title));
        } else if (!description.child("analytic").child("title").exists()) {
            paper.title("");
        }
        int year = year(header.find("publicationStmt"));
        return (year == Entry.UNKNOWN_YEAR ? paper : paper.year(year)).build();
    }

    static Entry reference(Element item, BrokenWords words) {
        Entry.Builder reference =
                entry(item, words).label(item.attribute("id")).authors(ShiftedNames.repair(authors(item)));
        for (Element note : item.findAll("note")) {
            reference.identifiersIn(note.text());
        }
        item.findAll("ptr").forEach(link -> reference.identifiersIn(link.attribute("target")));
        Entry entry = reference.build();
        return entry.title().isEmpty() ? reference.raw(item.find("note").text()).build() : entry;
    }

    /** The analytic part describes an article, and the monographic part its journal, or else a whole book. */
    private static Entry.Builder entry(Element description, BrokenWords words) {
        Element article = description.child("analytic");
        Element whole = description.child("monogr");
        Element container = whole.child("title");
        String title = article.child("title").text();
        String venue = container.text();
        if (title.isEmpty() && !container.attribute("level").equals("j")) {
            title = venue;
            venue = "";
        }
        Entry.Builder entry = Entry.builder()
                .title(words.restore(title))
                .venue(words.repair(venue))
                .year(year(whole));

        for (Element scope : whole.findAll("biblScope")) {
            switch (scope.attribute("unit")) {
                case "volume" -> entry.volume(scope.text());
                case "page" -> entry.pages(scope.attribute("from") + scope.text());
                default -> {}
            }
        }
        for (Element number : description.findAll("idno")) {
            switch (number.attribute("type")) {
                case "PMID", "pmid" -> entry.identifier(Scheme.PMID, number.text());
                case "PMCID", "pmcid" -> entry.identifier(Scheme.PMCID, number.text());
                case "arXiv", "arxiv" -> entry.identifier(Scheme.ARXIV, number.text());
                default -> entry.identifiersIn(number.text());
            }
        }
        return entry;
    }

    private static List<Contributor> authors(Element description) {
        Element article = description.child("analytic");
        List<Contributor> authors = new ArrayList<>();
        for (Element author :
                (article.child("author").exists() ? article : description.child("monogr")).children("author")) {
            author(author)
                    .filter(person -> !Names.isPlaceholder(person.given() + person.family()))
                    .ifPresent(person -> authors.add(
                            isEcho(author.child("persName"), authors) ? joined(authors.removeLast(), person) : person));
        }
        return authors;
    }

    /** A false start may come as one more author, as in "Ute Krüger, Kr¨ Krüger". */
    private static boolean isEcho(Element name, List<Contributor> earlier) {
        String surname = name.child("surname").text();
        return !earlier.isEmpty()
                && GarbledNames.isFalseStart(name.child("forename").text(), surname)
                && earlier.getLast().family().equals(GarbledNames.repair(surname));
    }

    private static Contributor joined(Contributor person, Contributor echo) {
        return person.with(
                Stream.concat(person.identifiers().stream(), echo.identifiers().stream())
                        .toList(),
                Stream.concat(person.institutions().stream(), echo.institutions().stream())
                        .toList());
    }

    private static int year(Element parent) {
        Element date = parent.find("date");
        return Years.parse(date.attribute("when") + " " + date.text());
    }

    private static Optional<Contributor> author(Element author) {
        Element name = author.child("persName");
        String surname = name.child("surname").text();
        String family = GarbledNames.repair(surname);
        var given = new StringJoiner(" ");
        for (Element forename : name.children("forename")) {
            if (!GarbledNames.isFalseStart(forename.text(), surname)) {
                given.add(GarbledNames.repair(forename.text()));
            }
        }
        Optional<Contributor> person = family.isEmpty()
                ? Names.parseEach(List.of(given.length() > 0 ? given.toString() : name.text())).stream()
                        .findFirst()
                : Optional.of(
                        given.length() > 0 || Names.startsWithParticle(family)
                                ? Names.of(family, given.toString())
                                : Names.parse(family));
        if (!author.child("affiliation").exists() && !author.child("idno").exists()) {
            return person;
        }
        List<String> orcids = author.children("idno").stream()
                .flatMap(number -> Identifiers.orcid(number.text()).stream())
                .toList();
        List<String> institutions = author.findAll("orgName").stream()
                .filter(organisation -> organisation.attribute("type").equals("institution"))
                .map(Element::text)
                .toList();
        return person.map(named -> named.with(orcids, institutions));
    }
}

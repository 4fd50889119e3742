package org.ibid.formats.pubmed;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.ibid.formats.Body;
import org.ibid.formats.Contributor;
import org.ibid.formats.Document;
import org.ibid.formats.Entry;
import org.ibid.formats.Format;
import org.ibid.formats.Identifier.Scheme;
import org.ibid.formats.Identifiers;
import org.ibid.formats.Institutions;
import org.ibid.formats.Names;
import org.ibid.formats.PrintedReference;
import org.ibid.formats.RecordSink;
import org.ibid.formats.SourceRecord;
import org.ibid.formats.Years;
import org.ibid.formats.fields.Coverage;
import org.ibid.formats.xml.Element;
import org.ibid.formats.xml.Xml;

/** Reads PubMed's articles and book chapters. */
public final class PubmedFormat implements Format {
    private static final Set<String> RECORDS = Set.of("PubmedArticle", "PubmedBookArticle", "DeleteCitation");

    @Override
    public String name() {
        return "PubMed XML";
    }

    @Override
    public boolean recognises(Document document) {
        return Xml.opensWith(document, "PubmedArticleSet") || Xml.opensWith(document, "PubmedArticle");
    }

    @Override
    public void read(Document document, RecordSink sink) throws IOException {
        var coverage = new Coverage(document, sink);
        Xml.forEach(document, RECORDS, (element, line) -> {
            if (element.name().equals("DeleteCitation")) {
                sink.advice(document.problem(
                        line,
                        "PubMed has withdrawn " + element.children("PMID").size()
                                + " records listed here; any that were imported before stay in the workspace"));
            } else {
                coverage.deliver(record(element), line);
            }
        });
        coverage.finish();
    }

    private static SourceRecord record(Element record) {
        Element citation = record.child("MedlineCitation").or(record.child("BookDocument"));
        Element article = citation.child("Article").or(citation);
        Element journal = article.child("Journal");
        String title =
                article.child("ArticleTitle").or(article.find("BookTitle")).text();
        Element date = article.find("PubDate");
        Element pages = article.child("Pagination");
        Entry.Builder paper = Entry.builder()
                .identifier(Scheme.PMID, citation.child("PMID").text())
                .title(title.isEmpty() ? article.child("VernacularTitle").text() : title)
                .year(Years.parse(date.child("Year").or(date).text() + " "
                        + article.child("ArticleDate").child("Year").text()))
                .venue(journal.child("Title").or(article.find("BookTitle")).text())
                .volume(journal.find("Volume").text())
                .pages(pages.child("StartPage").or(pages.child("MedlinePgn")).text());
        identify(paper, record.child("PubmedData").or(record.child("PubmedBookData")));
        article.children("ELocationID").forEach(location -> paper.identifier(Scheme.DOI, location.text()));
        article.children("AuthorList").stream()
                .filter(list -> !list.attribute("Type").equals("editors"))
                .flatMap(list -> list.children("Author").stream())
                .filter(author -> !author.attribute("ValidYN").equals("N"))
                .map(PubmedFormat::author)
                .filter(author -> !author.family().isEmpty())
                .forEach(paper::author);
        String summary = article.child("Abstract").children("AbstractText").stream()
                .map(Element::text)
                .collect(Collectors.joining(" "));
        List<Entry> references = record.findAll("Reference").stream()
                .map(PubmedFormat::reference)
                .toList();
        return new SourceRecord(paper.build(), summary, references, Body.EMPTY);
    }

    private static Entry reference(Element reference) {
        Entry.Builder entry = PrintedReference.parse(reference.child("Citation").text());
        identify(entry, reference);
        return entry.build();
    }

    private static void identify(Entry.Builder entry, Element owner) {
        for (Element id : owner.child("ArticleIdList").children("ArticleId")) {
            switch (id.attribute("IdType")) {
                case "pubmed", "" -> entry.identifier(Scheme.PMID, id.text());
                case "doi" -> entry.identifier(Scheme.DOI, id.text());
                case "pmc", "pmcid" -> entry.identifier(Scheme.PMCID, id.text());
                default -> {}
            }
        }
    }

    private static Contributor author(Element author) {
        Contributor name = Names.of(
                author.child("LastName").or(author.child("CollectiveName")).text(),
                author.child("ForeName").or(author.child("Initials")).text());
        return name.with(
                author.children("Identifier").stream()
                        .flatMap(id -> Identifiers.orcid(id.text()).stream())
                        .toList(),
                author.findAll("Affiliation").stream()
                        .flatMap(address -> Institutions.in(address.text()).stream())
                        .toList());
    }
}

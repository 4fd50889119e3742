package org.ibid.formats.jats;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.ibid.formats.Document;
import org.ibid.formats.Entry;
import org.ibid.formats.Format;
import org.ibid.formats.FormatException;
import org.ibid.formats.RecordSink;
import org.ibid.formats.SourceRecord;
import org.ibid.formats.xml.Element;
import org.ibid.formats.xml.Prose;
import org.ibid.formats.xml.Prose.Role;
import org.ibid.formats.xml.Xml;

/** Reads one JATS article, or a set of them. */
public final class JatsFormat implements Format {
    /** Abstracts of these types are teasers or lay summaries, and stand in only where there is no other. */
    private static final Set<String> SECONDARY_ABSTRACTS = Set.of(
            "executive-summary",
            "summary",
            "toc",
            "teaser",
            "graphical",
            "editor",
            "editors-summary",
            "short",
            "precis");

    private static final Set<String> BOILERPLATE_SECTIONS = Set.of(
            "additional-information", "supplementary-material", "datasets", "data-availability", "COI-statement");

    @Override
    public String name() {
        return "JATS";
    }

    @Override
    public boolean recognises(Document document) {
        return Xml.opensWith(document, "article") && Xml.opensWith(document, "front");
    }

    @Override
    public void read(Document document, RecordSink sink) throws IOException {
        Xml.forEach(
                document,
                Set.of("article"),
                (article, line) -> document.deliver(record(article, document.stem()), line, sink));
    }

    /** Only the article's own parts are read: decision letters and replies are sub-articles beside them. */
    private static SourceRecord record(Element article, String stem) throws FormatException {
        Element front = article.child("front");
        List<Element> parts = List.of(article.child("body"), article.child("back"), article.child("floats-group"));
        List<Entry> references = parts.stream()
                .flatMap(part -> part.findAll("ref").stream())
                .map(JatsEntries::reference)
                .toList();
        var prose = new Prose(JatsFormat::role, "rid");
        front.findAll("abstract").forEach(prose::addCiting);
        parts.forEach(prose::add);
        return new SourceRecord(JatsEntries.paper(front, stem), summary(front), references, prose.body(references));
    }

    private static String summary(Element front) {
        Element main = front.find(element ->
                element.name().equals("abstract") && !SECONDARY_ABSTRACTS.contains(element.attribute("abstract-type")));
        return new Prose(element -> element.name().equals("title") ? Role.OMITTED : role(element), "rid")
                .add(main.or(front.find("abstract")))
                .text()
                .replace('\n', ' ');
    }

    private static Role role(Element element) {
        return switch (element.name()) {
            case "xref" -> element.attribute("ref-type").equals("bibr") ? Role.MARKER : Role.INLINE;
            case "p" -> isDoiLine(element) ? Role.OMITTED : Role.BLOCK;
            case "sec" -> BOILERPLATE_SECTIONS.contains(element.attribute("sec-type")) ? Role.ASIDE : Role.BLOCK;
            case "title", "caption", "list", "list-item", "def-item", "disp-quote", "app", "statement" -> Role.BLOCK;
            case "td", "th", "term", "break" -> Role.SPACED;
            case "fig", "fig-group", "table-wrap", "boxed-text", "media" -> Role.FLOAT;
            case "tr",
                    "table-wrap-foot",
                    "supplementary-material",
                    "ack",
                    "fn",
                    "fn-group",
                    "notes",
                    "glossary",
                    "bio" -> Role.ASIDE;
            case "ref-list", "object-id", "label", "math", "tex-math", "disp-formula", "permissions", "alt-text" ->
                Role.OMITTED;
            default -> Role.INLINE;
        };
    }

    private static boolean isDoiLine(Element paragraph) {
        return paragraph.child("ext-link").exists()
                && paragraph.textWithout(Set.of("ext-link")).equals("DOI:");
    }
}

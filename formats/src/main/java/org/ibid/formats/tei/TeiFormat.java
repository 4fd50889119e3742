package org.ibid.formats.tei;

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

/** Reads GROBID's TEI. */
public final class TeiFormat implements Format {
    @Override
    public String name() {
        return "GROBID TEI";
    }

    @Override
    public boolean recognises(Document document) {
        return Xml.opensWith(document, "TEI");
    }

    @Override
    public void read(Document document, RecordSink sink) throws IOException {
        Xml.forEach(document, Set.of("TEI"), (tei, line) -> document.deliver(record(tei, document.stem()), line, sink));
    }

    private static SourceRecord record(Element tei, String stem) throws FormatException {
        Element header = tei.child("teiHeader");
        Element text = tei.child("text");
        String summary = prose().add(header.find("abstract")).text();
        Prose prose = prose().addCiting(header.find("abstract"))
                .add(text.child("body"))
                .add(text.child("back"));
        var words = new BrokenWords(summary + "\n" + prose.text());
        List<Entry> references = text.findAll("listBibl").stream()
                .flatMap(list -> list.children("biblStruct").stream())
                .map(item -> TeiEntries.reference(item, words))
                .toList();
        return new SourceRecord(
                TeiEntries.paper(header, stem, words),
                words.restore(summary).replace('\n', ' '),
                references,
                words.repair(prose.body(references)));
    }

    private static Prose prose() {
        return new Prose(TeiFormat::role, "target");
    }

    private static Role role(Element element) {
        return switch (element.name()) {
            case "ref" -> element.attribute("type").equals("bibr") ? Role.MARKER : Role.INLINE;
            case "div" ->
                switch (element.attribute("type")) {
                    case "acknowledgement", "funding", "availability", "conflict", "contribution" -> Role.ASIDE;
                    default -> Role.BLOCK;
                };
            case "p", "head", "figDesc", "list", "item" -> Role.BLOCK;
            case "s", "cell", "lb" -> Role.SPACED;
            case "figure", "note" -> Role.FLOAT;
            case "formula", "table", "row" -> Role.ASIDE;
            case "listBibl", "listOrg", "label" -> Role.OMITTED;
            default -> Role.INLINE;
        };
    }
}

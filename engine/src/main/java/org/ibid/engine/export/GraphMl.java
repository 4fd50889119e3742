package org.ibid.engine.export;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.ibid.api.WorkSummary;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.topic.TopicModel;

/** The whole citation graph as GraphML, with an edge from each paper to each work that it cites. */
public final class GraphMl {
    /** XML 1.0 has no way to write these, not even as references. */
    private static final Pattern NOT_XML = Pattern.compile("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]");

    private static final List<Key> KEYS = List.of(
            new Key("label", "string"),
            new Key("work", "string"),
            new Key("title", "string"),
            new Key("authors", "string"),
            new Key("year", "int"),
            new Key("venue", "string"),
            new Key("doi", "string"),
            new Key("citations", "int"),
            new Key("paper", "boolean"),
            new Key("topic", "int"),
            new Key("topic_label", "string"));

    private final Literature literature;
    private final Optional<TopicModel> model;
    private final XMLStreamWriter xml;

    private record Key(String name, String type) {}

    private GraphMl(Literature literature, Optional<TopicModel> model, XMLStreamWriter xml) {
        this.literature = literature;
        this.model = model;
        this.xml = xml;
    }

    /** Writes to a writer that encodes as UTF-8. */
    public static void write(Literature literature, Optional<TopicModel> model, Writer out) throws IOException {
        try {
            new GraphMl(literature, model, XMLOutputFactory.newFactory().createXMLStreamWriter(out)).document();
        } catch (XMLStreamException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private void document() throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        start("graphml");
        xml.writeDefaultNamespace("http://graphml.graphdrawing.org/xmlns");
        for (Key key : KEYS) {
            start("key", "id", key.name, "for", "node", "attr.name", key.name, "attr.type", key.type);
            xml.writeEndElement();
        }
        start("graph", "edgedefault", "directed");
        for (int work = 0; work < literature.corpus().workCount(); work++) {
            node(work);
        }
        for (int paper = 0; paper < literature.corpus().workCount(); paper++) {
            for (int cited : literature.corpus().references().row(paper)) {
                start("edge", "source", "n" + paper, "target", "n" + cited);
                xml.writeEndElement();
            }
        }
        xml.writeEndDocument();
        xml.flush();
    }

    /** GraphML allows few characters in a node's id, so the work's own id is data. */
    private void node(int work) throws XMLStreamException {
        WorkSummary summary = literature.workSummary(work);
        start("node", "id", "n" + work);
        data("label", summary.shortName());
        data("work", summary.id());
        data("title", summary.title());
        data("authors", String.join("; ", summary.authors()));
        data("year", Objects.toString(summary.year(), ""));
        data("venue", summary.venue());
        data("doi", summary.doi());
        data("citations", summary.citations());
        data("paper", literature.corpus().isPaper(work));
        int topic = model.map(topics -> topics.mainTopic(work)).orElse(TopicModel.NO_TOPIC);
        if (topic != TopicModel.NO_TOPIC) {
            data("topic", topic);
            data("topic_label", model.orElseThrow().label(topic));
        }
        xml.writeEndElement();
    }

    private void data(String key, Object value) throws XMLStreamException {
        if (!value.toString().isEmpty()) {
            xml.writeStartElement("data");
            xml.writeAttribute("key", key);
            xml.writeCharacters(NOT_XML.matcher(value.toString()).replaceAll(" "));
            xml.writeEndElement();
        }
    }

    /** Opens an element on a new line, with attributes given as name, value, name, value. */
    private void start(String element, String... attributes) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(element);
        for (int i = 0; i < attributes.length; i += 2) {
            xml.writeAttribute(attributes[i], attributes[i + 1]);
        }
    }
}

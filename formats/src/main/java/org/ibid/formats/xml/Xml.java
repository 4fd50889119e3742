package org.ibid.formats.xml;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.stax.WstxInputFactory;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLResolver;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLInputFactory2;
import org.ibid.formats.Document;
import org.ibid.formats.FormatException;
import org.ibid.formats.Limits;
import org.ibid.formats.Markup;

/** Streams an XML document as one tree for each record. DTDs and external entities are never loaded. */
public final class Xml {
    private static final XMLInputFactory FACTORY = factory();
    private static final String[] NO_ATTRIBUTES = {};

    private final XMLStreamReader reader;
    private int elements;

    private Xml(XMLStreamReader reader) {
        this.reader = reader;
    }

    /** Takes one record's tree, and the line where it starts. */
    public interface RecordAction {
        void accept(Element record, long line) throws FormatException;
    }

    /** Whether the document is XML with such an element near its start. */
    public static boolean opensWith(Document document, String element) {
        String opening = document.opening();
        int start = opening.startsWith("<") ? opening.indexOf("<" + element) : -1;
        return start >= 0
                && start + element.length() + 1 < opening.length()
                && " >/\t\r\n".indexOf(opening.charAt(start + element.length() + 1)) >= 0;
    }

    /** Passes on each outermost element that has one of the names. */
    public static void forEach(Document document, Set<String> names, RecordAction action) throws IOException {
        try (InputStream in = document.boundedBytes()) {
            XMLStreamReader reader = FACTORY.createXMLStreamReader(in);
            while (reader.hasNext()) {
                if (reader.next() == XMLStreamConstants.START_ELEMENT
                        && names.contains(localName(reader.getLocalName()))) {
                    long line = reader.getLocation().getLineNumber();
                    action.accept(new Xml(reader).element(1), line);
                    document.endRecord();
                }
            }
            reader.close();
        } catch (XMLStreamException e) {
            throw failure(e);
        }
    }

    private Element element(int depth) throws XMLStreamException, FormatException {
        if (++elements > Limits.RECORD_PARTS || depth > Limits.NESTING) {
            long line = reader.getLocation().getLineNumber();
            Limits.check(elements, Limits.RECORD_PARTS, "elements in one record", line);
            Limits.check(depth, Limits.NESTING, "levels of nesting", line);
        }
        var element = new Element(localName(reader.getLocalName()), attributes());
        for (int event = reader.next(); event != XMLStreamConstants.END_ELEMENT; event = reader.next()) {
            if (event == XMLStreamConstants.START_ELEMENT) {
                element.content().add(element(depth + 1));
            } else if (event == XMLStreamConstants.CHARACTERS) {
                element.content().add(reader.isWhiteSpace() ? " " : reader.getText());
            }
        }
        return element;
    }

    private String[] attributes() {
        int count = reader.getAttributeCount();
        String[] attributes = count == 0 ? NO_ATTRIBUTES : new String[2 * count];
        for (int i = 0; i < count; i++) {
            attributes[2 * i] = localName(reader.getAttributeLocalName(i));
            attributes[2 * i + 1] = reader.getAttributeValue(i);
        }
        return attributes;
    }

    private static String localName(String name) {
        return name.substring(name.indexOf(':') + 1);
    }

    private static IOException failure(XMLStreamException e) {
        long line = e.getLocation() == null ? 0 : Math.max(e.getLocation().getLineNumber(), 0);
        return switch (e.getCause()) {
            case CharConversionException _ ->
                new FormatException(line, "the text is not in the encoding that the XML declares");
            case IOException cause -> cause;
            case null, default ->
                new FormatException(
                        line,
                        "damaged XML: "
                                + String.valueOf(e.getMessage())
                                        .lines()
                                        .findFirst()
                                        .orElse(""));
        };
    }

    private static XMLInputFactory factory() {
        var factory = new WstxInputFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        // Older articles leave it to their DTD to declare prefixes such as xlink.
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        factory.setProperty(XMLInputFactory.IS_COALESCING, true);
        factory.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
        factory.setProperty(WstxInputProperties.P_MAX_ENTITY_COUNT, Long.MAX_VALUE);
        XMLResolver namedEntities = (_, _, _, name) -> new StringReader(
                Markup.entity("&" + name + ";").replace("&", "&amp;").replace("<", "&lt;"));
        factory.setProperty(WstxInputProperties.P_UNDECLARED_ENTITY_RESOLVER, namedEntities);
        return factory;
    }
}

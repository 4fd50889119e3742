package org.ibid.formats.xml;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.ibid.formats.Text;

/** An element of one record, named without its namespace. A look-up that finds nothing gives an empty element. */
public final class Element {
    private static final Element ABSENT = new Element("", new String[0]);

    private final String name;
    /** Names at the even places, each followed by its value. */
    private final String[] attributes;
    /** Strings and elements, in document order. */
    private final List<Object> content = new ArrayList<>();

    Element(String name, String[] attributes) {
        this.name = name;
        this.attributes = attributes;
    }

    public String name() {
        return name;
    }

    public boolean exists() {
        return !name.isEmpty();
    }

    /** The attribute's value, or the empty string. */
    public String attribute(String attribute) {
        for (int i = 0; i < attributes.length; i += 2) {
            if (attributes[i].equals(attribute)) {
                return attributes[i + 1];
            }
        }
        return "";
    }

    public List<Element> children() {
        return children(_ -> true);
    }

    public List<Element> children(String childName) {
        return children(child -> child.name.equals(childName));
    }

    private List<Element> children(Predicate<Element> wanted) {
        List<Element> children = new ArrayList<>();
        for (Object part : content) {
            if (part instanceof Element child && wanted.test(child)) {
                children.add(child);
            }
        }
        return children;
    }

    /** The first child of that name. */
    public Element child(String childName) {
        for (Object part : content) {
            if (part instanceof Element child && child.name.equals(childName)) {
                return child;
            }
        }
        return ABSENT;
    }

    /** The first descendant of that name. */
    public Element find(String descendantName) {
        return find(descendant -> descendant.name.equals(descendantName));
    }

    public Element find(Predicate<Element> wanted) {
        for (Object part : content) {
            if (part instanceof Element child) {
                Element found = wanted.test(child) ? child : child.find(wanted);
                if (found.exists()) {
                    return found;
                }
            }
        }
        return ABSENT;
    }

    /** The descendants of that name, without those that lie inside another. */
    public List<Element> findAll(String descendantName) {
        List<Element> found = new ArrayList<>();
        collect(descendantName, found);
        return found;
    }

    private void collect(String descendantName, List<Element> found) {
        for (Object part : content) {
            if (part instanceof Element child) {
                if (child.name.equals(descendantName)) {
                    found.add(child);
                } else {
                    child.collect(descendantName, found);
                }
            }
        }
    }

    /** This element, or the other if this one is absent. */
    public Element or(Element other) {
        return exists() ? this : other;
    }

    /** All the text inside, on one line. */
    public String text() {
        return textWithout(Set.of());
    }

    /** The text on one line, with a space in place of each element of the given names. */
    public String textWithout(Set<String> names) {
        if (content.size() == 1 && content.getFirst() instanceof String only) {
            return Text.squeeze(only);
        }
        var text = new StringBuilder();
        appendText(text, names);
        return Text.squeeze(text.toString());
    }

    private void appendText(StringBuilder text, Set<String> without) {
        for (Object part : content) {
            if (!(part instanceof Element child)) {
                text.append((String) part);
            } else if (without.contains(child.name)) {
                text.append(' ');
            } else {
                child.appendText(text, without);
            }
        }
    }

    List<Object> content() {
        return content;
    }
}

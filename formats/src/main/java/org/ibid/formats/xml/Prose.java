package org.ibid.formats.xml;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import org.ibid.formats.Body;
import org.ibid.formats.Entry;
import org.ibid.formats.FormatException;
import org.ibid.formats.Text;

/** Lays out marked-up text as one paragraph on each line, and notes where its citation markers fall. */
public final class Prose {
    private static final char SOFT_HYPHEN = 0xad;

    /** What an element is to the running text. */
    public enum Role {
        /** Part of the sentence around it. */
        INLINE,
        /** Text that must not run into its neighbours, such as a table cell. */
        SPACED,
        /** A paragraph or a heading, or a container of them. */
        BLOCK,
        /** A figure or a note. It is set after the paragraph that it would interrupt. */
        FLOAT,
        /** A float that is not prose, such as a table's row or an acknowledgement. It is kept only if it cites. */
        ASIDE,
        /** A citation marker. */
        MARKER,
        OMITTED
    }

    /** A marker's place in the text, and the ids of the references that it names, separated by spaces. */
    record Marker(int start, int end, String targets) {}

    private final Function<Element, Role> roles;
    private final String targetAttribute;
    private final StringBuilder text = new StringBuilder();
    private final List<Marker> markers = new ArrayList<>();
    private final Deque<Element> floats = new ArrayDeque<>();
    private char last = '\n';

    /** Starts an empty text whose markers name their references in {@code targetAttribute}. */
    public Prose(Function<Element, Role> roles, String targetAttribute) {
        this.roles = roles;
        this.targetAttribute = targetAttribute;
    }

    /** Appends the content of an element, on lines of its own. */
    public Prose add(Element block) {
        endLine();
        addContent(block);
        endLine();
        List<Element> waiting = List.copyOf(floats);
        floats.clear();
        waiting.forEach(this::add);
        return this;
    }

    /** Appends only the paragraphs that cite, so that the mentions in an abstract have a place in the text. */
    public Prose addCiting(Element block) {
        block.findAll("p").stream().filter(this::cites).forEach(this::add);
        return this;
    }

    public String text() {
        return text.substring(0, Math.max(text.length() - 1, 0));
    }

    /** The text with an anchor for each mention of the references, whose labels are the ids that markers name. */
    public Body body(List<Entry> references) throws FormatException {
        String whole = text();
        return new Body(whole, new Mentions(whole, references).anchors(markers));
    }

    private void addContent(Element parent) {
        for (Object part : parent.content()) {
            if (part instanceof Element child) {
                addChild(child);
            } else {
                append((String) part);
            }
        }
    }

    private void addChild(Element child) {
        switch (roles.apply(child)) {
            case INLINE -> addContent(child);
            case SPACED -> {
                append(" ");
                addContent(child);
                append(" ");
            }
            case BLOCK -> add(child);
            case FLOAT -> floats.add(child);
            case ASIDE -> {
                append(" ");
                if (cites(child)) {
                    floats.add(child);
                }
            }
            case MARKER -> addMarker(child);
            case OMITTED -> append(" ");
        }
    }

    private boolean cites(Element block) {
        return block.find(inner -> roles.apply(inner) == Role.MARKER).exists();
    }

    private void addMarker(Element marker) {
        tidyBeforeMarker();
        int start = text.length();
        int place = markers.size();
        addContent(marker);
        int end = text.length();
        while (start < end && text.charAt(start) <= ' ') {
            start++;
        }
        while (end > 0 && text.charAt(end - 1) <= ' ') {
            end--;
        }
        markers.add(place, new Marker(Math.min(start, end), end, marker.attribute(targetAttribute)));
    }

    /** GROBID leaves "( Doe, 2001;Roe, 2002)". */
    private void tidyBeforeMarker() {
        if (last == ';') {
            append(" ");
        } else if (last == ' ' && "([".indexOf(text.charAt(text.length() - 2)) >= 0) {
            text.setLength(text.length() - 1);
            last = text.charAt(text.length() - 1);
        }
    }

    /** Copies runs of characters whole, as most text needs no change. */
    private void append(String part) {
        int run = 0;
        char previous = last;
        for (int i = 0; i < part.length(); i++) {
            char c = part.charAt(i);
            boolean blank = Text.isBlank(c);
            if ((blank && (c != ' ' || previous <= ' ')) || c == SOFT_HYPHEN) {
                text.append(part, run, i);
                run = i + 1;
                if (blank && previous > ' ') {
                    text.append(' ');
                    previous = ' ';
                }
            } else {
                previous = c;
            }
        }
        text.append(run == 0 ? part : part.substring(run));
        last = previous;
    }

    private void endLine() {
        if (last == ' ') {
            text.setCharAt(text.length() - 1, '\n');
        } else if (last != '\n') {
            text.append('\n');
        }
        last = '\n';
    }
}

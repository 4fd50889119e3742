package org.ibid.formats.draft;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.ibid.formats.FormatException;

/** Reads a draft that has no markup, from what its lines and headings suggest. */
final class PlainDraft {
    private static final int LONGEST_TITLE = 300;
    private static final int LONGEST_TITLE_WITH_STOP = 120;
    private static final int WIDEST_WRAP = 130;
    private static final int NARROWEST_WRAP = 50;
    private static final Pattern TITLE_LABEL = Pattern.compile("(?i)^title: *");
    private static final Pattern UNDERLINE = Pattern.compile("[=_*-]{3,}+");

    private PlainDraft() {}

    static Draft read(String text) throws FormatException {
        List<String> paragraphs = paragraphs(text);
        var manuscript = new Manuscript();
        if (!paragraphs.isEmpty() && isTitle(paragraphs)) {
            manuscript.title.append(
                    TITLE_LABEL.matcher(paragraphs.removeFirst()).replaceFirst(""));
        }
        return read(manuscript, Outline.of(paragraphs));
    }

    /** Completes a manuscript that has its title. */
    static Draft read(Manuscript manuscript, Outline outline) throws FormatException {
        outline.writeTo(manuscript, new ReferenceList(outline.references(), manuscript)::write);
        return manuscript.finish();
    }

    /** A pasted sentence or abstract has no title. */
    private static boolean isTitle(List<String> paragraphs) {
        String first = paragraphs.getFirst();
        int longest = !first.endsWith(".") ? LONGEST_TITLE : paragraphs.size() > 1 ? LONGEST_TITLE_WITH_STOP : 0;
        return TITLE_LABEL.matcher(first).lookingAt()
                || (first.length() <= longest
                        && !Sections.ABSTRACT.matcher(first).lookingAt());
    }

    /** Editors either wrap lines at a width or keep a paragraph on one line. */
    private static List<String> paragraphs(String text) {
        List<String> lines = text.lines()
                .map(line -> UNDERLINE.matcher(line).matches() ? "" : line.stripTrailing())
                .toList();
        int width = lines.stream()
                .filter(line -> line.contains(" "))
                .mapToInt(String::length)
                .max()
                .orElse(0);
        int fullLine =
                width > WIDEST_WRAP || lines.size() < 3 ? Integer.MAX_VALUE : Math.max(NARROWEST_WRAP, width * 3 / 4);
        List<StringBuilder> paragraphs = new ArrayList<>();
        boolean inReferences = false;
        String previous = "";
        for (String line : lines) {
            boolean isFirstLine = paragraphs.size() == 1
                    && paragraphs.getFirst().length() == previous.strip().length();
            if (line.isBlank()) {
                previous = "";
                continue;
            }
            boolean wraps = previous.length() >= fullLine && !(isFirstLine && line.length() >= fullLine);
            if (!previous.isEmpty() && continues(previous, line, wraps, inReferences)) {
                paragraphs.getLast().append(' ').append(line.strip());
            } else {
                paragraphs.add(new StringBuilder(line.strip()));
            }
            inReferences |= Sections.REFERENCES.matcher(line.strip()).matches();
            previous = line;
        }
        return new ArrayList<>(paragraphs.stream().map(StringBuilder::toString).toList());
    }

    private static boolean continues(String previous, String line, boolean wraps, boolean inReferences) {
        String words = line.strip();
        if (Sections.isHeading(previous.strip())
                || Sections.REFERENCES.matcher(words).matches()
                || Sections.ABSTRACT.matcher(words).lookingAt()
                || Byline.LABELLED.matcher(words).matches()) {
            return false;
        }
        if (inReferences) {
            boolean hangs = line.indexOf(words) > previous.indexOf(previous.strip());
            return !Sections.LABEL.matcher(words).lookingAt()
                    && (hangs || (wraps && !Sections.endsSentence(previous)) || !Sections.startsReference(words));
        }
        return wraps || Character.isLowerCase(words.charAt(0));
    }
}

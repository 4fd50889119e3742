package org.ibid.formats.draft;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import org.ibid.formats.Text;

/**
 * The paragraphs that follow a title, sorted into the parts of a paper by their headings.
 *
 * @param front what stands before the abstract, such as authors and affiliations
 */
record Outline(List<String> front, List<String> abstractText, List<String> body, List<String> references) {
    private static final int LATEST_ABSTRACT = 40;
    private static final int LONGEST_ABSTRACT = 6;
    private static final int LONGEST_FRONT_LINE = 300;

    static Outline of(List<String> paragraphs) {
        List<String> body = new ArrayList<>(paragraphs);
        List<String> references = takeReferences(body);
        int heading = IntStream.range(0, Math.min(body.size(), LATEST_ABSTRACT))
                .filter(index -> Sections.ABSTRACT.matcher(body.get(index)).lookingAt())
                .findFirst()
                .orElse(-1);
        if (heading < 0) {
            boolean hasByline = !body.isEmpty() && Byline.isEvident(body.getFirst());
            return new Outline(take(body, 0, hasByline ? 1 : 0), List.of(), body, references);
        }
        List<String> front = take(body, 0, heading);
        List<String> abstractText = takeAbstract(body);
        body.addAll(
                0,
                front.stream()
                        .filter(text -> text.length() > LONGEST_FRONT_LINE)
                        .toList());
        return new Outline(front, abstractText, body, references);
    }

    /** Fills a manuscript, leaving it to {@code writer} to find the citations in a paragraph. */
    void writeTo(Manuscript manuscript, BiConsumer<String, CitedText> writer) {
        if (manuscript.authors.isEmpty()) {
            manuscript.authors.addAll(Byline.ofLines(front));
        }
        for (String paragraph : abstractText) {
            writer.accept(paragraph, manuscript.abstractText);
            manuscript.abstractText.endParagraph();
        }
        for (String paragraph : body) {
            writer.accept(paragraph, manuscript.body);
            manuscript.body.endParagraph();
        }
    }

    /** An abstract runs to the next heading. Where none follows soon, it is one paragraph. */
    private static List<String> takeAbstract(List<String> body) {
        Matcher label = Sections.ABSTRACT.matcher(body.removeFirst());
        String rest = label.replaceFirst("");
        if (!rest.isBlank()) {
            body.addFirst(rest);
        }
        int end = IntStream.range(1, Math.min(body.size(), LONGEST_ABSTRACT))
                .filter(index -> !Sections.endsSentence(body.get(index)))
                .findFirst()
                .orElse(Math.min(1, body.size()));
        return take(body, 0, end);
    }

    /** The last such heading counts, since a table of contents has one too. */
    private static List<String> takeReferences(List<String> body) {
        int heading = body.size() - 1;
        while (heading >= 0
                && !Sections.REFERENCES.matcher(Text.squeeze(body.get(heading))).matches()) {
            heading--;
        }
        if (heading < 0) {
            return List.of();
        }
        body.remove(heading);
        int end = heading;
        while (end < body.size() && !Sections.APPENDIX.matcher(body.get(end)).matches()) {
            end++;
        }
        return take(body, heading, end);
    }

    private static List<String> take(List<String> list, int from, int to) {
        List<String> taken = List.copyOf(list.subList(from, to));
        list.subList(from, to).clear();
        return taken;
    }
}

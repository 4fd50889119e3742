package org.ibid.formats.draft;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ibid.formats.FormatException;
import org.ibid.formats.draft.PdfLines.Line;
import org.ibid.formats.tei.BrokenWords;

/** Rebuilds the title, the paragraphs and the reference list of a PDF from the size and place of its lines. */
final class PdfDraft {
    private static final float SAME_SIZE = 0.6f;
    private static final float SAME_MARGIN = 2;
    private static final float WIDEST_INDENT = 45;
    private static final double PARAGRAPH_GAP = 1.2;
    private static final Pattern LINE_NUMBER = Pattern.compile("^\\d{1,4}\\s|\\s\\d{1,4}$");

    private final List<Line> lines;
    private final BrokenWords brokenWords;
    private final double leading;

    private PdfDraft(List<Line> lines) {
        this.lines = lines;
        brokenWords = new BrokenWords(text(0, lines.size()));
        double[] steps = IntStream.range(1, lines.size())
                .mapToDouble(this::step)
                .filter(step -> step > 0)
                .sorted()
                .toArray();
        leading = steps.length == 0 ? 1 : steps[steps.length / 3];
    }

    static Draft read(byte[] pdf) throws FormatException {
        List<Line> lines = withoutLineNumbers(PdfLines.of(pdf));
        if (lines.isEmpty()) {
            throw new FormatException("the PDF holds no text; a scan needs OCR first");
        }
        var manuscript = new Manuscript();
        var draft = new PdfDraft(lines);
        int start = draft.titleStart();
        int end = start + 1;
        while (end < lines.size() && draft.continuesTitle(end)) {
            end++;
        }
        manuscript.title.append(draft.join(start, end).replaceFirst("[*∗†]$", ""));
        Outline outline = Outline.of(draft.paragraphs(end));
        if (outline.references().isEmpty()) {
            manuscript.warn("No reference list was found in the PDF, so works that it cites may be suggested");
        }
        return PlainDraft.read(manuscript, outline);
    }

    /** A copy for review numbers its lines. */
    private static List<Line> withoutLineNumbers(List<Line> lines) {
        long numbered = lines.stream()
                .filter(line -> LINE_NUMBER.matcher(line.text()).find())
                .count();
        if (numbered * 2 <= lines.size()) {
            return lines;
        }
        return lines.stream()
                .map(line -> new Line(
                        LINE_NUMBER.matcher(line.text()).replaceFirst(""),
                        line.page(),
                        line.x(),
                        line.y(),
                        line.size()))
                .toList();
    }

    /** The title is in the largest type on the first page. */
    private int titleStart() {
        int largest = 0;
        for (int i = 1;
                i < lines.size() && lines.get(i).page() == lines.getFirst().page();
                i++) {
            if (lines.get(i).size() > lines.get(largest).size() + SAME_SIZE
                    && lines.get(i).text().contains(" ")) {
                largest = i;
            }
        }
        return largest;
    }

    private boolean continuesTitle(int line) {
        boolean standsOut = lines.get(line).size() > lines.get(lines.size() / 2).size() + SAME_SIZE;
        return standsOut
                && sameSize(line)
                && step(line) > 0
                && step(line) < 2 * leading
                && !Sections.isHeading(lines.get(line).text());
    }

    private List<String> paragraphs(int from) {
        List<String> paragraphs = new ArrayList<>();
        int list = lastReferenceHeading() + 1;
        int listEnd = list == 0 ? 0 : endOfList(list);
        boolean numbered =
                list < listEnd && Sections.LABEL.matcher(lines.get(list).text()).lookingAt();
        int abstractLine = IntStream.range(from, lines.size())
                .filter(line -> lines.get(line).page() == 1
                        && Sections.ABSTRACT.matcher(lines.get(line).text()).lookingAt())
                .findFirst()
                .orElse(0);
        for (int start = from, end = from + 1; start < lines.size(); end++) {
            boolean inList = end > list && end < listEnd;
            if (end == lines.size()
                    || end <= abstractLine
                    || end == listEnd
                    || (inList ? startsReference(end, numbered) : startsParagraph(end))) {
                paragraphs.add(join(start, end));
                if (end == listEnd && end < lines.size()) {
                    // The outline knows no type sizes, and needs a heading that it can tell from a reference.
                    paragraphs.add("Appendix");
                }
                start = end;
            }
        }
        return paragraphs;
    }

    private int lastReferenceHeading() {
        return IntStream.range(0, lines.size())
                .filter(line -> Sections.REFERENCES
                        .matcher(lines.get(line).text().replace('\t', ' '))
                        .matches())
                .max()
                .orElse(-1);
    }

    /** The list ends at the next heading. */
    private int endOfList(int first) {
        return IntStream.range(first + 1, lines.size())
                .filter(line -> lines.get(line).size() > lines.get(first).size() + 2 * SAME_SIZE
                        || Sections.APPENDIX.matcher(lines.get(line).text()).matches())
                .findFirst()
                .orElse(lines.size());
    }

    private boolean startsParagraph(int line) {
        String previous = lines.get(line - 1).text().replace('\t', ' ');
        String text = lines.get(line).text().replace('\t', ' ');
        if (!sameSize(line) || Sections.isHeading(previous) || Sections.isHeading(text)) {
            return true;
        }
        boolean setApart =
                step(line) > PARAGRAPH_GAP * leading || (isIndented(line, line - 1) && Sections.endsSentence(previous));
        return setApart && !Character.isLowerCase(text.charAt(0));
    }

    /** Items are told apart by their labels, by a hanging indent or by the space between them. */
    private boolean startsReference(int line, boolean numbered) {
        String text = lines.get(line).text();
        if (numbered) {
            return Sections.LABEL.matcher(text).lookingAt();
        }
        if (isIndented(line - 1, line) || (line + 1 < lines.size() && isIndented(line + 1, line))) {
            return true;
        }
        if (isIndented(line, line - 1) || (line + 1 < lines.size() && isIndented(line, line + 1))) {
            return false;
        }
        return step(line) > PARAGRAPH_GAP * leading
                || (step(line) <= 0
                        && Sections.endsSentence(lines.get(line - 1).text())
                        && Sections.startsReference(text));
    }

    private boolean isIndented(int line, int neighbour) {
        float indent = lines.get(line).x() - lines.get(neighbour).x();
        return step(Math.max(line, neighbour)) > 0 && indent > SAME_MARGIN && indent < WIDEST_INDENT;
    }

    private boolean sameSize(int line) {
        return Math.abs(lines.get(line).size() - lines.get(line - 1).size()) < SAME_SIZE;
    }

    /** The distance down from the line before, in units of the type size. It is not positive in a new column. */
    private double step(int line) {
        Line before = lines.get(line - 1);
        Line after = lines.get(line);
        return before.page() == after.page() ? (after.y() - before.y()) / Math.max(1, after.size()) : 0;
    }

    private String join(int from, int to) {
        return brokenWords.repair(text(from, to));
    }

    private String text(int from, int to) {
        return lines.subList(from, to).stream().map(Line::text).collect(Collectors.joining(" "));
    }
}

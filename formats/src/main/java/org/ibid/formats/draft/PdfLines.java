package org.ibid.formats.draft;

import java.io.IOException;
import java.io.Writer;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.ibid.formats.FormatException;
import org.ibid.formats.Limits;

/** The lines of a PDF in the order in which they were typeset, which for columns is the order of reading. */
final class PdfLines extends PDFTextStripper {
    private static final int MOST_PAGES = 1_000;
    private static final int MOST_GLYPHS_ON_PAGE = 200_000;
    private static final int PAGES_THAT_SHARE_A_HEAD = 3;

    private final List<Line> lines = new ArrayList<>();
    private final List<TextPosition> glyphs = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();
    private int glyphsOnPage;
    private long characters;

    /** A line that starts at (x, y), in points from the top left. A wide gap in its text is a tab. */
    record Line(String text, int page, float x, float y, float size) {}

    private PdfLines() {}

    /** The lines without running heads and those that hold only a number. */
    static List<Line> of(byte[] pdf) throws FormatException {
        var stripper = new PdfLines();
        try (PDDocument document = Loader.loadPDF(pdf)) {
            Limits.check(document.getNumberOfPages(), MOST_PAGES, "pages in a draft", 0);
            stripper.writeText(document, Writer.nullWriter());
        } catch (InvalidPasswordException _) {
            throw new FormatException("the PDF is protected by a password; save a copy without one");
        } catch (FormatException e) {
            throw e;
        } catch (IOException | RuntimeException | StackOverflowError _) {
            // PDFBox reports damage in each of these ways.
            throw new FormatException("the PDF is damaged");
        }
        return withoutRunningHeads(stripper.lines);
    }

    private static List<Line> withoutRunningHeads(List<Line> lines) {
        Map<String, Long> repeats =
                lines.stream().collect(Collectors.groupingBy(PdfLines::place, Collectors.counting()));
        return lines.stream()
                .filter(line -> repeats.getOrDefault(place(line), 0L) < PAGES_THAT_SHARE_A_HEAD)
                .toList();
    }

    private static String place(Line line) {
        return Math.round(line.y) + " " + line.text.replaceAll("\\d", "");
    }

    /** Text that is turned, such as a preprint server's stamp, is left out. */
    @Override
    protected void processTextPosition(TextPosition glyph) {
        if (glyph.getDir() == getCurrentPage().getRotation() && glyphsOnPage++ < MOST_GLYPHS_ON_PAGE) {
            super.processTextPosition(glyph);
        }
    }

    @Override
    protected void writeString(String word, List<TextPosition> positions) throws FormatException {
        characters += word.length();
        Limits.check(characters, Limits.RECORD_CHARS, "characters in a draft", 0);
        if (positions.isEmpty()) {
            return;
        }
        if (!glyphs.isEmpty()) {
            float gap = positions.getFirst().getXDirAdj()
                    - glyphs.getLast().getXDirAdj()
                    - glyphs.getLast().getWidthDirAdj();
            text.append(gap > 0.9 * size(glyphs.getLast()) ? '\t' : ' ');
        }
        text.append(word);
        glyphs.addAll(positions);
    }

    @Override
    protected void writeLineSeparator() {
        String line = Normalizer.normalize(text, Normalizer.Form.NFKC).strip();
        if (!line.matches("[\\d\\s]*+")) {
            TextPosition typical = glyphs.get(glyphs.size() / 2);
            lines.add(new Line(
                    line, getCurrentPageNo(), glyphs.getFirst().getXDirAdj(), typical.getYDirAdj(), medianSize()));
        }
        text.setLength(0);
        glyphs.clear();
    }

    @Override
    protected void writePageEnd() {
        writeLineSeparator();
        glyphsOnPage = 0;
    }

    private float medianSize() {
        return glyphs.stream().map(PdfLines::size).sorted().toList().get(glyphs.size() / 2);
    }

    private static float size(TextPosition glyph) {
        return Math.abs(glyph.getYScale());
    }
}

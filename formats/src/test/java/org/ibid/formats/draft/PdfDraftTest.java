package org.ibid.formats.draft;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ibid.formats.draft.Drafts.anchors;
import static org.ibid.formats.draft.Drafts.authors;
import static org.ibid.formats.draft.Drafts.paragraphs;
import static org.ibid.formats.draft.Drafts.references;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts.FontName;
import org.junit.jupiter.api.Test;

class PdfDraftTest {
    /** Lines set one below the other. A leading space indents one. */
    private record Block(int x, int y, int size, String lines) {}

    @Test
    void readsTwoColumnsAndAHangingReferenceList() throws IOException {
        Draft draft = read(
                new Block(200, 770, 8, "Under review"),
                new Block(200, 740, 16, "Green ports for\nsmall towns"),
                new Block(200, 690, 11, "Jane Doe and Karl Roe\nPort University"),
                new Block(60, 640, 12, "Abstract"),
                new Block(60, 620, 10, "We save fuel in a va-\nriety of ports."),
                new Block(60, 580, 12, "1 Introduction"),
                new Block(60, 560, 10, "Tides matter (Poe et al., 2019).\n Cranes matter too, as"),
                new Block(320, 640, 10, "Moe (2020) shows."),
                new Block(320, 610, 12, "References"),
                new Block(320, 590, 10, """
                        Karl Moe. 2020. Electric cranes.
                        Lea Poe, Al Bo, and Cy Do. 2019. Tides in
                         small har-
                         bours. In Ports.
                        Mia Zoe. 2001. Never cited. In Ports."""),
                new Block(320, 500, 12, "A Proofs"),
                new Block(320, 480, 10, "All is well."),
                new Block(300, 40, 10, "1"));

        assertThat(draft.record().entry().title()).isEqualTo("Green ports for small towns");
        assertThat(authors(draft)).containsExactly("Doe", "Roe");
        assertThat(draft.record().abstractText()).isEqualTo("We save fuel in a variety of ports.");
        assertThat(paragraphs(draft))
                .contains("Cranes matter too, as Moe (2020) shows.")
                .endsWith("All is well.");
        assertThat(references(draft)).containsExactly("Electric cranes", "Tides in small harbours", "Never cited");
        assertThat(anchors(draft)).containsExactly("Poe et al., 2019 -> 1", "Moe (2020) -> 0");
    }

    @Test
    void saysWhatIsMissing() throws IOException {
        assertThat(read(new Block(60, 700, 10, "Green ports")).warnings())
                .singleElement()
                .asString()
                .contains("No reference list");
        assertThatThrownBy(PdfDraftTest::read).hasMessageContaining("OCR");
    }

    private static Draft read(Block... blocks) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var document = new PDDocument()) {
            document.addPage(new PDPage());
            try (var page = new PDPageContentStream(document, document.getPage(0))) {
                for (Block block : blocks) {
                    float y = block.y;
                    for (String line : block.lines.lines().toList()) {
                        page.beginText();
                        page.setFont(new PDType1Font(FontName.TIMES_ROMAN), block.size);
                        page.newLineAtOffset(block.x + (line.startsWith(" ") ? 12f : 0f), y);
                        page.showText(line.strip());
                        page.endText();
                        y -= 1.2f * block.size;
                    }
                }
            }
            document.save(bytes);
        }
        return DraftReader.read("paper.pdf", bytes.toByteArray(), Map.of());
    }
}

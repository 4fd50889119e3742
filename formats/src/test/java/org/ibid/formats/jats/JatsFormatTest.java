package org.ibid.formats.jats;

import static org.assertj.core.api.Assertions.assertThat;

import org.ibid.formats.Samples;
import org.ibid.formats.SourceRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JatsFormatTest {
    private final SourceRecord paper = Samples.first("ports.jats.xml");

    @Test
    void setsFiguresAfterTheirParagraphAndLeavesOutWhatIsNotThePaper() {
        assertThat(paper.body().text()).isEqualTo("Introduction\nTides help [1–3] and harm.\nA tide.\nSilt 9");
    }

    @Test
    void expandsARangeAndKeepsADanglingMention() {
        assertThat(Samples.mentions(paper)).containsExactly("1–3 > 0", "1–3 > 1", "1–3 > 2", "9 > -1");
    }

    @Test
    void readsTaggedAndPrintedReferences() {
        assertThat(Samples.references(paper))
                .containsExactly(
                        "Poe/A. B.|Tides at work|2001|Test Rev|55|68|123",
                        "Harbour Board/|Harbour design|2005||||",
                        "Zoe/Z.; Moe/B.|Silt and sand|1999|Test Rev|3|4|10.1000/cd");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '=', textBlock = """
            <x r1>[1]</x>-<x r3>[3]</x> = 0 1 2
            <x r1>1–3</x> = 0 1 2
            <x r1 r3>1–3</x> = 0 1 2
            <x r1>1</x><x r2></x>–<x r3>3</x> = 0 1 2
            <x r1 r3>1,3</x> = 0 2
            <x r1>1</x>, <x r3>3</x> = 0 2
            <x r1>Doe</x>–<x r3>Roe</x> = 0 2
            <x r2>2–9</x> = 1
            """)
    void readsRangesAsPublishersTagThem(String markers, String places) {
        String tagged = markers.replaceAll("<x ([^>]*)>", "<xref ref-type='bibr' rid='$1'>")
                .replace("</x>", "</xref>");
        SourceRecord article = Samples.read("<article><front/><body><p>See " + tagged + ".</p></body>"
                        + "<back><ref-list><ref id='r1'/><ref id='r2'/><ref id='r3'/></ref-list></back></article>")
                .records()
                .getFirst();

        assertThat(article.body().anchors())
                .map(anchor -> Integer.toString(anchor.reference()))
                .containsExactly(places.split(" ", -1));
    }
}

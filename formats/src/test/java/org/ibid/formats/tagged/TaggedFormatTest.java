package org.ibid.formats.tagged;

import static org.assertj.core.api.Assertions.assertThat;

import org.ibid.formats.Contributor;
import org.ibid.formats.Records;
import org.ibid.formats.Samples;
import org.ibid.formats.SourceRecord;
import org.junit.jupiter.api.Test;

class TaggedFormatTest {
    @Test
    void findsScopusReferencesAmongTheNotes() {
        SourceRecord paper = Samples.first("scopus.ris");

        assertThat(Samples.line(paper.entry())).endsWith("|252|119625|10.1000/ab 2-s2.0-85000000001");
        assertThat(Samples.references(paper))
                .containsExactly(
                        "Poe/A. B.; Zoe/Z.|Tides at work|2001|Test Rev|55|68|10.1000/cd",
                        "Moe/B.|Harbour design|2005|Harbour design|||");
    }

    @Test
    void aLoneAddressBelongsToEveryAuthor() {
        Records read = Samples.read(
                "TY  - JOUR\nTI  - Ports\nAU  - Doe, J.\nAU  - Roe, K.\nAD  - Biology, Test University, Freedonia\nER  -");

        assertThat(read.records().getFirst().entry().authors())
                .flatMap(Contributor::institutions)
                .containsExactly("Test University", "Test University");
    }

    @Test
    void readsExportsThatWereJoined() {
        String export = "\ufeff" + Samples.text("wos.txt");
        Records read = Samples.read(export + export);

        assertThat(read.records()).hasSize(4);
        assertThat(read.problems()).isEmpty();
    }

    @Test
    void reportsAFileThatIsCutShort() {
        Records read = Samples.read("TY  - JOUR\nTI  - One\nER  -\nTY  - JOUR\nTI  - Tw");

        assertThat(Samples.titles(read)).containsExactly("One", "Tw");
        assertThat(read.problems()).singleElement().asString().contains("input:4:", "cut short");
    }

    @Test
    void saysHowToExportTheReferences() {
        assertThat(Samples.read("PT J\nTI Ports\nUT WOS:000000000000001\nER\n").advice())
                .singleElement()
                .asString()
                .contains("Full Record and Cited References");
    }
}

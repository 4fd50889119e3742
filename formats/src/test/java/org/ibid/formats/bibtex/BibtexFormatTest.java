package org.ibid.formats.bibtex;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.ibid.formats.Records;
import org.ibid.formats.Samples;
import org.ibid.formats.SourceRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BibtexFormatTest {
    @Test
    void readsKeysGroupsAndCrossReferences() {
        List<SourceRecord> library = Samples.read(Samples.text("library.bib")).records();

        assertThat(library).extracting(record -> record.entry().label()).containsExactly("doe2020", "birds", "zoë17");
        assertThat(Samples.line(library.getLast().entry()))
                .isEqualTo("Bird and Nest Society/|Diet of Aquila in winter|2017||||");
    }

    @ParameterizedTest
    @ValueSource(strings = {"title = {Open {brace},\n}", "title = {One} year {2020}\n}", "title = \"Open quote,\n}"})
    void aBadEntryIsReportedWithItsLineAndTheOthersLoad(String bad) {
        Records read =
                Samples.read("@article{a, title = {First}}\n\n@article{b,\n" + bad + "\n@article{c, title = {Last}}\n");

        assertThat(Samples.titles(read)).containsExactly("First", "Last");
        assertThat(read.problems()).singleElement().asString().startsWith("input:3: the entry is skipped");
    }

    @ParameterizedTest
    @ValueSource(strings = {"@article{b, title = {Early}},\nyear = 2020}", "@article b,\ntitle = {No brace}}"})
    void fieldsOutsideAnyEntryAreReported(String bad) {
        assertThat(Samples.read("@article{a, title = {First}}\n" + bad).problems())
                .singleElement()
                .asString()
                .startsWith("input:3: fields outside");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '=', quoteCharacter = '#', textBlock = """
            Ha{\\v{s}}ek \\& G\\"odel = Hašek & Gödel
            Garc{\\'\\i}a Fran\\c cois = García François
            {\\L}ukasz Stra{\\ss}e = Łukasz Straße
            $\\alpha$-helix, 1--2 = α-helix, 1–2
            \\textbf{Bold} at $5 = Bold at $5
            """)
    void turnsTexIntoUnicode(String tex, String plain) {
        assertThat(TexText.plain(tex)).isEqualTo(plain);
    }
}

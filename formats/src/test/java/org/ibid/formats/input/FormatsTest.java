package org.ibid.formats.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.Stream;
import org.ibid.formats.Contributor;
import org.ibid.formats.Entry;
import org.ibid.formats.Identifier;
import org.ibid.formats.Identifier.Scheme;
import org.ibid.formats.Problem;
import org.ibid.formats.Records;
import org.ibid.formats.Samples;
import org.ibid.formats.SourceRecord;
import org.ibid.formats.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormatsTest {
    static List<String> samples() {
        return Samples.names();
    }

    /** XML and JSON settle their own encodings. */
    static Stream<String> textSamples() {
        return samples().stream().filter(name -> !name.endsWith(".xml") && !name.endsWith(".json"));
    }

    @ParameterizedTest
    @MethodSource("samples")
    void everyFormatIsToldByContentAndGivesTheSamePaper(String name) {
        Records read = Samples.read(Samples.text(name));
        SourceRecord paper = read.records().getFirst();

        assertThat(read.problems()).isEmpty();
        assertThat(Samples.line(paper.entry())).containsIgnoringCase("Doe/Jane R.; Röe/Karl|Green ports|2020|J Test|");
        assertThat(paper.entry().identifiers()).contains(new Identifier(Scheme.DOI, "10.1000/ab"));
        assertThat(paper.abstractText()).isEqualTo("Ports can be cleaner.");
        if (!name.startsWith("ports")) {
            assertThat(read.records())
                    .extracting(
                            record -> record.entry().title(),
                            record -> record.entry().year())
                    .contains(tuple("Diet of Aquila in winter", 2017));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ports.tei.xml",
                "ports.jats.xml",
                "pubmed.xml",
                "openalex.json",
                "wos.txt",
                "savedrecs.txt",
                "wos.bib"
            })
    void keepsOrcidsAndInstitutions(String name) {
        List<Contributor> authors = Samples.first(name).entry().authors();

        assertThat(authors.getFirst().identifiers()).contains("orcid:0000-0002-1825-0097");
        assertThat(authors.getFirst().institutions()).singleElement().asString().startsWith("Test Univ");
        assertThat(authors.getLast()).isEqualTo(Contributor.named("Röe", "Karl"));
    }

    @ParameterizedTest
    @MethodSource("textSamples")
    void encodingsAndLineEndsMakeNoDifference(String name) {
        String text = Samples.text(name);
        Records clean = Samples.read(text);

        assertThat(Samples.read("\ufeff" + text.replace("\n", "\r\n"))).isEqualTo(clean);
        assertThat(Samples.read(text.replace("\n", "\r"))).isEqualTo(clean);
        for (String charset : List.of("windows-1252", "UTF-16", "x-UTF-16LE-BOM", "UTF-16LE")) {
            assertThat(Samples.read("input", text.getBytes(Charset.forName(charset))))
                    .as(charset)
                    .isEqualTo(clean);
        }
    }

    @Test
    void textThatChangesEncodingLateIsRefusedAndNotMisread() {
        String table = "title,year\n" + "Plain,2020\n".repeat(100_000) + "Café,2020\n";

        assertThat(Samples.titles(Samples.read(table)).getLast()).isEqualTo("Café");
        assertThat(Samples.read("input", table.getBytes(Charset.forName("windows-1252")))
                        .problems())
                .extracting(Problem::cause)
                .containsExactly(Text.MIXED_ENCODINGS);
    }

    @ParameterizedTest
    @CsvSource({
        "'',empty",
        "%PDF-1.7,--grobid",
        "Dear reader,not in a format",
        "<html><article>x</article></html>,not in a format"
    })
    void saysWhyAFileCannotBeRead(String content, String cause) {
        assertThat(Samples.read(content).problems())
                .singleElement()
                .asString()
                .startsWith("input: ")
                .contains(cause);
    }

    @Test
    void readsOpenAlexReferencesAndJsonLines() {
        assertThat(Samples.references(Samples.first("openalex.json"))).containsExactly("||0||||W2", "||0||||W3");

        Records lines = Samples.read("""
                {"id": "https://openalex.org/W1", "title": "One"}
                {"id": "https://openalex.org/W2", "title": "Two"}
                {"id": "https://openalex.org/W3", "ti""");
        assertThat(Samples.titles(lines)).containsExactly("One", "Two");
        assertThat(lines.problems()).singleElement().asString().startsWith("input:3: damaged JSON");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "TY  - JOUR\nAU  - %s\nTI  - A\nER  -",
                "PT J\nAF %s\nTI A\nER",
                "@misc{a, author = {%s}, title = {A}}"
            })
    void aLoneAuthorWithTwoSurnamesIsOnePerson(String layout) {
        Entry entry = Samples.read(layout.formatted("Garcia Lopez, Ana Maria"))
                .records()
                .getFirst()
                .entry();
        assertThat(Samples.names(entry.authors())).isEqualTo("Garcia Lopez/Ana Maria");
    }

    @Test
    void readsPubmedReferences() {
        assertThat(Samples.references(Samples.first("pubmed.xml"))).containsExactly("||2001|Test Rev|55|68|123");
    }
}

package org.ibid.formats.tei;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.ibid.formats.Contributor;
import org.ibid.formats.Entry;
import org.ibid.formats.Names;
import org.ibid.formats.Samples;
import org.ibid.formats.SourceRecord;
import org.ibid.formats.xml.AuthorYear;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TeiFormatTest {
    private final SourceRecord paper = Samples.first("ports.tei.xml");

    @Test
    void laysOutRepairedProseWithoutBoilerplate() {
        assertThat(paper.entry().label()).isEqualTo("ports");
        assertThat(paper.body().text()).isEqualTo("""
                Introduction
                A variety of low-carbon ports is low-carbon by design (Poe, 2001).
                See Moe and Poe (2005) and Zoe (1999).""");
    }

    @Test
    void anchorsEveryMentionAndKeepsTheDanglingOne() {
        assertThat(Samples.mentions(paper))
                .containsExactly("(Poe, 2001) > 0", "Moe and Poe (2005) > 1", "Zoe (1999) > -1");
    }

    @Test
    void readsArticlesAndBooks() {
        assertThat(Samples.references(paper))
                .containsExactly(
                        "Poe/A.|Tides at work|2001|Test Rev|55|68|", "Moe/B.; Poe/A.|Harbour design|2005||||0704.0001");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '=', textBlock = """
            Ann, B; Poe, Karl; Roe = Poe/Ann B.; Roe/Karl
            Doe, Jane; Ann, B; Poe; Roe, Karl = Doe/Jane; Poe/Ann B.; Roe/Karl
            Jane Doe, Ann; Poe, Karl; Roe = Doe/Jane; Poe/Ann; Roe/Karl
            Ann, Beth; Poe = Poe/Ann Beth
            Doe, Jane; Karl; Roe = Doe/Jane; Roe/Karl
            Doe, Jane; Zoe; Roe, Karl = Doe/Jane; Zoe/; Roe/Karl
            Doe, J; Roe, K; UNESCO = Doe/J.; Roe/K.; UNESCO/
            Doe, Jane; The Harbour Consortium = Doe/Jane; The Harbour Consortium/
            """)
    void movesSurnamesBackToTheirBearers(String cut, String repaired) {
        assertThat(Samples.names(ShiftedNames.repair(Names.parseList(cut)))).isEqualTo(repaired);
    }

    @ParameterizedTest
    @CsvSource({
        "Peri´cperi´c, Perić",
        "Baši´baši´c, Bašić",
        "Lo¨ıclo¨ıc, Loïc",
        "Tas¸cantas¸can-Roe, Taşcan-Roe",
        "Bas¸ak, Başak",
        "Mcduff, McDuff",
        "Lili, Lili"
    })
    void repairsNamesThatAPdfGarbled(String garbled, String name) {
        assertThat(GarbledNames.repair(garbled)).isEqualTo(name);
    }

    @Test
    void theStartOfASurnameIsNoGivenName() {
        assertThat(GarbledNames.isFalseStart("Kr¨", "Krüger")).isTrue();
        assertThat(GarbledNames.isFalseStart("J¨org", "Krüger")).isFalse();
    }

    @Test
    void aFalseStartAfterItsAuthorIsNoSecondAuthor() {
        String tei = """
                <TEI><teiHeader><sourceDesc><biblStruct><analytic>
                <author><persName><forename>Ute</forename><surname>Krüger</surname></persName></author>
                <author><persName><forename>Kr¨</forename><surname>Krüger</surname></persName>
                  <affiliation><orgName type="institution">Harbour College</orgName></affiliation></author>
                <author><persName><forename/><surname>Krüger</surname></persName></author>
                </analytic></biblStruct></sourceDesc></teiHeader></TEI>""";

        assertThat(Samples.read(tei).records().getFirst().entry().authors())
                .containsExactly(
                        Contributor.named("Krüger", "Ute").with(List.of(), List.of("Harbour College")),
                        Contributor.named("Krüger", ""));
    }

    @Test
    void restoresHyphensThatTheDocumentUses() {
        assertThat(new BrokenWords("part-of-speech background").restore("Part-ofspeech background"))
                .isEqualTo("Part-of-speech background");
    }

    @Test
    void tidiesTheSpacesAroundMarkers() {
        String tei =
                "<TEI><text><body><p>So ( <ref type='bibr'>A;</ref><ref type='bibr'>B)</ref></p></body></text></TEI>";
        SourceRecord tidied = Samples.read(tei).records().getFirst();

        assertThat(tidied.body().text()).isEqualTo("So (A; B)");
        assertThat(Samples.mentions(tidied)).containsExactly("A; > -1", "B) > -1");
    }

    @Test
    void frontMatterImports() {
        assertThat(Samples.read("<TEI><teiHeader/><text/></TEI>").records()).hasSize(1);
    }

    @Test
    void namesTheLineOfDamage() {
        assertThat(Samples.read("<TEI>\n<text>\n</TEI>").problems())
                .singleElement()
                .asString()
                .startsWith("input:3: damaged XML");
    }

    @ParameterizedTest
    @CsvSource({
        "'',trans- lation,translation",
        "zero-shot,zero- shot,zero-shot",
        "the best matching,best- matching,best-matching",
        "back ground background,back- ground,background",
        "'',non- English,non-English",
        "WordNet,Word- Net,WordNet",
        "'',pre- and post-editing,pre- and post-editing",
        "color,col- or of,color of",
        "'',1- 2 - 3,1- 2 - 3"
    })
    void repairsWordsOnTheDocumentsEvidence(String evidence, String broken, String repaired) {
        assertThat(new BrokenWords(evidence + " " + broken).repair(broken)).isEqualTo(repaired);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '=', textBlock = """
            (Doe, 2001) = 0
            Doe et al. (2001a) = 1
            Doe et al., 2001b; = 2
            Doe et al., 2001 = -1
            Doe and Roe, 2001 = -1
            Doe, 2001a = -1
            Doe, 2002 = -1
            """)
    void resolvesByAuthorAndYearOnlyWhereOneReferenceFits(String marker, int place) {
        List<Entry> references = Stream.of("Doe J", "Doe J; Roe K; Poe A", "Döe J; Poe A; Roe K")
                .map(authors -> Entry.builder()
                        .authors(Names.parseList(authors))
                        .year(2001)
                        .build())
                .toList();
        assertThat(new AuthorYear(references).resolve(marker)).isEqualTo(place);
    }
}

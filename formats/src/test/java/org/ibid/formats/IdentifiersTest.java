package org.ibid.formats;

import static org.assertj.core.api.Assertions.assertThat;

import org.ibid.formats.Identifier.Scheme;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IdentifiersTest {
    @ParameterizedTest
    @CsvSource(delimiter = '=', textBlock = """
            10.1000/AB = DOI = 10.1000/ab
            doi: 10.1000/ab. = DOI = 10.1000/ab
            https://dx.doi.org/10.1000%2FA%28b%29 = DOI = 10.1000/a(b)
            10.1000/(SICI)1:9<7::AID>3.0.CO;2-G = DOI = 10.1000/(sici)1:9<7::aid>3.0.co;2-g
            PMID: 123 = PMID = 123
            https://pubmed.ncbi.nlm.nih.gov/123/ = PMID = 123
            pmc77 = PMCID = PMC77
            arXiv:1706.03762v5 = ARXIV = 1706.03762
            https://arxiv.org/pdf/hep-th/9901001v2.pdf = ARXIV = hep-th/9901001
            https://openalex.org/w12 = OPENALEX = W12
            WOS:A1990AB00001 = WOS = A1990AB00001
            2-s2.0-85000000001 = SCOPUS = 2-s2.0-85000000001
            """)
    void bringsSpellingsToTheNormalOne(String spelling, Scheme scheme, String value) {
        var identifier = new Identifier(scheme, value);
        assertThat(Identifiers.parse(spelling)).contains(identifier);
        Identifiers.link(identifier)
                .ifPresent(link -> assertThat(Identifiers.parse(link)).contains(identifier));
    }

    @ParameterizedTest
    @ValueSource(strings = {"123", "P16-1001", "Green ports, 10.1000/ab", "10.1000/", ""})
    void seesNoIdentifierInOtherText(String text) {
        assertThat(Identifiers.parse(text)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"DOI [DOI 10.1000/AB, 10.1000/ab]", "(see doi:10.1000/ab).", "[10.1000/ab]"})
    void findsADoiInText(String text) {
        assertThat(Identifiers.of(Scheme.DOI, text)).contains(new Identifier(Scheme.DOI, "10.1000/ab"));
    }

    @Test
    void anIdOfTheUsersOwnSpellsAnotherOnlyExplicitly() {
        assertThat(Entry.ofUserId("W1").identifiers()).containsExactly(new Identifier(Scheme.USER, "W1"));
        assertThat(Samples.line(Entry.ofUserId("10.48550/arXiv.1706.03762")))
                .endsWith("|10.48550/arXiv.1706.03762 10.48550/arxiv.1706.03762 1706.03762");
    }

    @ParameterizedTest
    @CsvSource({
        "Summer 2017,2017",
        "2019a,2019",
        "20190301,2019",
        "01/02/2024,2024",
        "2020.0,2020",
        "119625,0",
        "in press,0"
    })
    void findsTheYear(String date, int year) {
        assertThat(Years.parse(date)).isEqualTo(year);
    }
}

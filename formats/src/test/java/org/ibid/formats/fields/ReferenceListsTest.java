package org.ibid.formats.fields;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.ibid.formats.Entry;
import org.ibid.formats.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReferenceListsTest {
    @ParameterizedTest
    @ValueSource(strings = {"wos.txt", "savedrecs.txt", "wos.bib"})
    void webOfScienceReadsAlikeInEachSyntax(String sample) {
        assertThat(Samples.references(Samples.first(sample)))
                .containsExactly("Poe/A. B.||2001|TEST REV|55|68|10.1000/cd", "Moe/B.||2005|HARBOUR DESIGN|||");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '=', textBlock = """
            [Anonymous], 2004, TEST STANDARD = ||2004|TEST STANDARD|||
            *HARB BOARD, ANN REP, P12 = HARB BOARD/||0|ANN REP||12|
            Doe Jane, 2020, J TEST, V252, ARTN 119625, PMID 12 = Doe/Jane||2020|J TEST|252|119625|12
            Doe, J.R., 1992, PORTS, TIDES, AND SILT, pR13 = Doe/J. R.||1992|PORTS, TIDES, AND SILT||R13|
            LONGSURN.AB, 1973, PHYSICA, V7 = LONGSURN/A. B.||1973|PHYSICA|7||
            """)
    void takesWebOfScienceReferencesApart(String printed, String parts) {
        assertThat(lines(printed, Database.WEB_OF_SCIENCE)).containsExactly(parts);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Doe, J., Roe, K.-L., Ports; tides, and silt (2020) Test Rev, 55 (1), pp. 68-78",
                "Doe J., Roe K.-L., Et al., Ports; tides, and silt, Test Rev, 55, 1, pp. 68-78, (2020)",
                "Doe J.; Roe K.-L., Ports; tides, and silt, Test Rev, 55, pp. 68-78, (2020)",
                "Doe J; Roe K-L, Ports; tides, and silt, Test Rev, 55, pp. 68-78, (2020)"
            })
    void everyScopusStyleSplitsOnlyBetweenReferences(String printed) {
        String parts = "Doe/J.; Roe/K.-L.|Ports; tides, and silt|2020|Test Rev|55|68|";
        assertThat(lines(printed + "; " + printed, Database.SCOPUS)).containsExactly(parts, parts);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '=', textBlock = """
            Doe J., Green ports, J Test, 252, (2020) = Doe/J.|Green ports|2020|J Test|252||
            Doe J., Green ports, Test Review, 55, 1, (2000) = Doe/J.|Green ports|2000|Test Review|55||
            Doe, J., (1986) J. Test., 56, p. 1518. , https://doi.org/10.1000/ab = Doe/J.||1986|J. Test.|56|1518|10.1000/ab
            Doe, J., (2005) Harbour design, , Portsville = Doe/J.|Harbour design|2005|Harbour design|||
            Doe, Jane, Green ports of the world, J Test, 252, (2020) = Doe/Jane|Green ports of the world|2020|J Test|252||
            """)
    void tellsAndTakesApartScopusReferencesInAnyTable(String printed, String parts) {
        assertThat(lines(printed, Database.OTHER)).containsExactly(parts);
    }

    @Test
    void readsLensAndDimensionsIds() {
        assertThat(Samples.references(Samples.first("lens.csv")))
                .containsExactly("||0||||000-000-000-000-002", "||0||||000-000-000-000-03X");
        assertThat(Samples.references(Samples.first("dimensions.csv")))
                .containsExactly("Poe/A. B.; Zoe/Z.||2001|Test Rev|55|68|10.1000/cd pub.7", "Moe/B.||2005||||pub.8");
    }

    @Test
    void keepsWhatItCannotTakeApart() {
        assertThat(ReferenceLists.parse("http://example.org/a, , online", Database.SCOPUS, ""))
                .extracting(Entry::raw)
                .containsExactly("http://example.org/a, , online");
    }

    private static List<String> lines(String field, Database database) {
        return ReferenceLists.parse(field, database, "").stream()
                .map(Samples::line)
                .toList();
    }
}

package org.ibid.formats;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NamesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Doe J., Roe K.",
                "Doe J.; Roe K.",
                "Doe, J., Roe, K.",
                "Doe, J.; Roe, K.",
                "Doe J, Roe K, et al.",
                "J. Doe and K. Roe",
                "Doe, J., & Roe, K.",
                "Doe J|Roe K",
                "Doe, J., Jr., Roe, K.",
                "Doe, J.; Roe, K.; [Anonymous];"
            })
    void everySpellingOfAListGivesTheSamePeople(String list) {
        assertThat(Samples.names(Names.parseList(list))).isEqualTo("Doe/J.; Roe/K.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '=', textBlock = """
            DOE J = DOE/J.
            DOE J. = DOE/J.
            Doe JR = Doe/J. R.
            van der Berg J.-P. = van der Berg/J.-P.
            Jan van der Berg = van der Berg/Jan
            van der Berg, Jan R. = van der Berg/Jan R.
            Le Song = Song/Le
            J. LI = LI/J.
            Li, Xia = Li/Xia
            Jeanne DUPONT; Wei LI = DUPONT/Jeanne; LI/Wei
            Martin King Jr. = King/Martin
            Jane Doe, Karl Roe = Doe/Jane; Roe/Karl
            Doe, Jane, Roe, Karl = Doe/Jane; Roe/Karl
            The Harbour Study Group = The Harbour Study Group/
            Harbour Board, = Harbour Board/
            """)
    void takesNamesApart(String spelling, String parts) {
        assertThat(Samples.names(Names.parseList(spelling))).isEqualTo(parts);
    }

    @Test
    void takesTheFirstWordsForTheSurnameWhereTheSourceDoes() {
        assertThat(Names.parseFamilyFirst("de Roe Karl")).isEqualTo(Contributor.named("de Roe", "Karl"));
    }
}

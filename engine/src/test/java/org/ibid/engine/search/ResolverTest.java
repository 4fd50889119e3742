package org.ibid.engine.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Arrays;
import org.ibid.api.NotFoundException;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.literature.LiteratureBuilder;
import org.ibid.formats.Contributor;
import org.ibid.formats.Entry;
import org.ibid.formats.Identifier.Scheme;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ResolverTest {
    private static final String TITLE = "Green ports and the cost of waiting";
    private static final Literature LITERATURE = new LiteratureBuilder()
            .paper("1")
            .title(TITLE)
            .year(2020)
            .doi("10.1000/ab")
            .authors("van der Berg, Jörg R.", "Li, Xia")
            .paper("2")
            .title("Editorial")
            .year(2001)
            .authors("Li, Xin", "Müller, Christopher", "García López, María")
            .paper("3")
            .title("Editorial")
            .year(2002)
            .authors("Li, X.")
            .build();
    private static Resolver resolver;

    @BeforeAll
    static void index(@TempDir Path workspace) {
        resolver = new SearchIndexes(workspace).resolver(LITERATURE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                " 1 ",
                "10.1000/AB",
                "doi:10.1000/ab",
                "https://doi.org/10.1000%2Fab",
                "GREEN PORTS, and the cost of wait-ing."
            })
    void aWorkIsFoundInAnySpelling(String typed) {
        assertThat(resolver.work(typed)).isZero();
    }

    @Test
    void anUnknownWorkGetsTheNearestTitlesAndAnAmbiguousOneTheCandidates() {
        assertThatThrownBy(() -> resolver.work("green harbours"))
                .isInstanceOf(NotFoundException.class)
                .hasMessageContaining("1  " + TITLE);
        assertThatThrownBy(() -> resolver.work("editorial"))
                .hasMessageContainingAll("Several", "2  Editorial (Li et al. 2001)", "3  Editorial (Li 2002)");
    }

    @Test
    void anEntryIsFoundByIdentifierOrByTitleWithEvidence() {
        Contributor li = Contributor.named("Li", "X.");
        assertThat(resolver.find(Entry.builder()
                        .identifier(Scheme.DOI, "10.1000/AB")
                        .title("Other")
                        .build()))
                .hasValue(0);
        assertThat(resolver.find(Entry.builder().title(TITLE).year(2019).build()))
                .hasValue(0);
        assertThat(resolver.find(Entry.builder()
                        .title(TITLE + ": a survey")
                        .year(2020)
                        .author(li)
                        .build()))
                .hasValue(0);
        assertThat(resolver.find(Entry.builder()
                        .raw("Berg J. " + TITLE + ". J Test, 2020")
                        .build()))
                .hasValue(0);
        assertThat(resolver.find(
                        Entry.builder().title("Editorial").year(2002).author(li).build()))
                .hasValue(2);
    }

    @Test
    void anEntryIsNotTakenForAnotherWork() {
        Contributor doe = Contributor.named("Doe", "J.");
        assertThat(resolver.find(
                        Entry.builder().title(TITLE).year(1990).author(doe).build()))
                .isEmpty();
        assertThat(resolver.find(Entry.builder()
                        .title("Editorial")
                        .year(2002)
                        .author(doe)
                        .build()))
                .isEmpty();
        assertThat(resolver.find(Entry.builder()
                        .identifier(Scheme.USER, "1")
                        .title("Row one of another table")
                        .build()))
                .isEmpty();
        assertThat(resolver.find(Entry.builder().build())).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Jorg van der Berg   | van der Berg, Jörg R.
            Joerg van der Berg  | van der Berg, Jörg R.
            VAN DER BERG JR     | van der Berg, Jörg R.
            van der Berg, J.    | van der Berg, Jörg R.
            van der berg        | van der Berg, Jörg R.
            Chris Mueller       | Müller, Christopher
            Lopez, Maria Garcia | García López, María
            Xia Li              | Li, Xia
            li xin              | Li, Xin
            """)
    void aPersonIsFoundInAnyOrderOrSpelling(String typed, String id) {
        assertThat(LITERATURE.person(resolver.person(typed)).id()).isEqualTo(id);
    }

    @Test
    void namesakesAreListed() {
        assertThatThrownBy(() -> resolver.person("X Li"))
                .hasMessageContainingAll("Several", "Xia Li", "Xin Li", "X. Li");
        assertThat(resolver.people("Xi Li")).containsExactly(resolver.person("Li, X."));
        assertThatThrownBy(() -> resolver.person("Wei Li")).hasMessageContainingAll("Nobody", "Xia Li");
        assertThat(Arrays.stream(resolver.people(Contributor.named("LI", "Xia")))
                        .mapToObj(person -> LITERATURE.person(person).id()))
                .containsExactlyInAnyOrder("Li, Xia", "Li, X.");
    }
}

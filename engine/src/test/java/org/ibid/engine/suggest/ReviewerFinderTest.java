package org.ibid.engine.suggest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ibid.api.draft.Conflict.Kind.BLOCKED;
import static org.ibid.api.draft.Conflict.Kind.COAUTHOR;
import static org.ibid.api.draft.Conflict.Kind.INSTITUTION;
import static org.ibid.api.draft.Conflict.Status.FOUND;
import static org.ibid.api.draft.Conflict.Status.UNKNOWN;
import static org.ibid.api.draft.ReviewerOptions.DEFAULTS;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.ibid.api.WorkSummary;
import org.ibid.api.draft.Conflict;
import org.ibid.api.draft.Draft;
import org.ibid.api.draft.ReviewerOptions;
import org.ibid.api.draft.Reviewers.Reviewer;
import org.ibid.engine.literature.LiteratureBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReviewerFinderTest {
    private static final ReviewerOptions BY_JANE = DEFAULTS.withAuthors(List.of("Jane Doe"));

    @TempDir
    private Path folder;

    private final LiteratureBuilder builder = Harbour.builder()
            .institutions("Doe, Jane", "Dept of Physics, Univ Northport, Northport, Norway")
            .institutions("Poe, Lee", "School of Law, The University of Northport")
            .institutions("Old, Sam", "Dept of Physics, Univ Southport, Southport, Norway");

    @Test
    void listsPeopleWhoWroteOnTheSubjectWithTheirEvidence() {
        Map<String, Reviewer> people = find(DEFAULTS);

        assertThat(people).containsKeys("Lee Poe", "Jane Doe").doesNotContainKeys("Bea Hive", "Karl Frey");
        assertThat(people.get("Jane Doe").papers())
                .extracting(WorkSummary::id)
                .containsExactlyInAnyOrder("ship1", "ship3");
        assertThat(people.get("Jane Doe").lastActive()).isEqualTo(2020);
        assertThat(people.get("Ann Erl").influence()).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Jane Doe",
                "DOE, JANE",
                "Doe Jane",
                "Jane Q. Döe",
                "Nobody Known; Jane Doe",
                "Al Bo and Jane Doe"
            })
    void neverListsAnAuthorInAnySpellingButKeepsNamesakes(String typed) {
        builder.paper("ship5").title("Container ships").year(2020).authors("Doe, J.");

        assertThat(find(DEFAULTS.withAuthors(List.of(typed))))
                .doesNotContainKeys("Jane Doe", "J. Doe")
                .containsKey("John Doe");
    }

    @Test
    void knowsAnAuthorWhoseUmlautIsSpelledOut() {
        builder.paper("ship5").title("Container ships").year(2020).authors("Müller, Jörg");

        assertThat(find(DEFAULTS)).containsKey("Jörg Müller");
        assertThat(find(DEFAULTS.withAuthors(List.of("Joerg Mueller")))).doesNotContainKey("Jörg Müller");
    }

    @Test
    void flagsRecentCoauthorsOnly() {
        assertThat(find(BY_JANE).get("Kim Roe").conflicts())
                .contains(new Conflict(
                        COAUTHOR,
                        FOUND,
                        "wrote \"Delays of container ships in northern harbours\" (2020) with Jane Doe"));
        assertThat(find(BY_JANE).get("Sam Old").conflicts()).isEmpty();
        assertThat(find(BY_JANE.withCoauthorYears(15)).get("Sam Old").conflicts())
                .isEmpty();
        assertThat(find(BY_JANE.withCoauthorYears(16)).get("Sam Old").conflicts())
                .extracting(Conflict::kind)
                .containsExactly(COAUTHOR);
    }

    @Test
    void flagsAJointWorkWithoutAYear() {
        builder.paper("undated").title("Notes").authors("Doe, Jane", "Old, Sam");

        assertThat(find(BY_JANE).get("Sam Old").conflicts())
                .containsExactly(new Conflict(COAUTHOR, FOUND, "wrote \"Notes\" (year unknown) with Jane Doe"));
    }

    @Test
    void leavesTheCheckOpenWhereANamesakeIsACoauthor() {
        builder.paper("joint").title("Notes").year(2020).authors("Doe, Jane", "Old, S.");

        assertThat(find(BY_JANE).get("Sam Old").conflicts())
                .containsExactly(
                        new Conflict(COAUTHOR, UNKNOWN, "may be the S. Old who wrote \"Notes\" (2020) with Jane Doe"));
    }

    @Test
    void flagsSharedInstitutionsAndTheBlockList() {
        assertThat(find(BY_JANE.withBlocked(List.of("Poe, L."))).get("Lee Poe").conflicts())
                .containsExactly(
                        new Conflict(BLOCKED, FOUND, "on the block list as Poe, L."),
                        new Conflict(INSTITUTION, FOUND, "shares The University of Northport with Jane Doe"));
    }

    @Test
    void missingDataReadsUnknown() {
        assertThat(find(BY_JANE).get("John Doe").conflicts())
                .extracting(Conflict::kind)
                .containsExactly(INSTITUTION);
        for (ReviewerOptions options : List.of(DEFAULTS, DEFAULTS.withAuthors(List.of("New Comer")))) {
            assertThat(find(options).values())
                    .allSatisfy(person -> assertThat(person.conflicts())
                            .extracting(Conflict::status)
                            .containsExactly(UNKNOWN, UNKNOWN));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Univ Calif Northport, Dept Chem, Northport | University of California Northport | true",
                "Northport University | Université de Northport | true",
                "Department of Physics, Acme Research, Oslo | Acme Research | true",
                "Northport Res Ctr | Northport Research Centre | true",
                "Northport University | Northfield University | false",
                "Department of Physics | Department of Physics | false",
                "Acme Research, Oslo, Norway | Zenith Labs, Oslo, Norway | false",
                "University of Northport | Northport State University | false"
            })
    void comparesInstitutionsAndNotAddresses(String one, String other, boolean same) {
        List<Institution> others = Institution.in(List.of(other));
        assertThat(Institution.in(List.of(one)).stream()
                        .anyMatch(each -> others.stream().anyMatch(each::isSameAs)))
                .isEqualTo(same);
    }

    private Map<String, Reviewer> find(ReviewerOptions options) {
        return new Harbour(builder.build(), folder)
                .reviewers(Draft.text(Harbour.DRAFT), options).reviewers().stream()
                        .collect(Collectors.toMap(person -> person.person().name(), person -> person));
    }
}

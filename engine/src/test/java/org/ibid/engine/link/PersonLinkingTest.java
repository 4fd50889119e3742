package org.ibid.engine.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ibid.engine.link.Shelf.entry;
import static org.ibid.engine.link.Shelf.names;
import static org.ibid.engine.link.Shelf.user;

import java.util.List;
import org.ibid.formats.Contributor;
import org.ibid.formats.Entry;
import org.junit.jupiter.api.Test;

class PersonLinkingTest {
    private static Linkage bylines(String... bylines) {
        Shelf shelf = new Shelf();
        for (int i = 0; i < bylines.length; i++) {
            shelf.paper(entry("", bylines[i], 2015).identifier(user("p" + i)));
        }
        return shelf.link();
    }

    private static Entry.Builder by(String id, String family, String given, String identifier) {
        return Entry.builder()
                .identifier(user(id))
                .author(new Contributor(family, given, List.of(identifier), List.of()));
    }

    @Test
    void spellingsOfOneNameAreOnePersonInNormalCase() {
        assertThat(names(bylines(
                        "Doe J., Roe K.", "Doe J.; Roe K.", "Doe, J., Roe, K.", "Doe, J.; Roe, K.", "DOE J", "DOE J.")))
                .containsExactly("J. Doe", "K. Roe");
        assertThat(names(bylines("MCDONALD, ANNA", "Muller, Jo", "Müller, Jo", "Muller J")))
                .containsExactly("Anna McDonald", "Jo Müller");
    }

    @Test
    void anInitialJoinsOneOfSeveralNamesakesOnlyOnEvidence() {
        assertThat(names(bylines("Li, Xia", "Li, Xin", "Li, Xu", "Li X")))
                .containsExactly("X. Li", "Xia Li", "Xin Li", "Xu Li");
        Linkage linkage = bylines("Li, Xia; Roe, Kim", "Li, Xin", "Li X; Roe K");
        assertThat(names(linkage)).containsExactly("Kim Roe", "Xia Li", "Xin Li");
        assertThat(linkage.corpus().writings().row(1)).containsExactly(0, 2);
    }

    @Test
    void differentGivenNamesStayApartDespiteCoauthors() {
        assertThat(names(bylines("Li, Xia; Roe, Kim", "Li, Xiao; Roe, Kim", "Li X; Roe K")))
                .contains("Xia Li", "Xiao Li");
    }

    @Test
    void identifiersJoinAndSeparate() {
        Linkage linkage = new Shelf()
                .paper(by("a", "Doe", "Jane", "orcid:1"))
                .paper(by("b", "Doe-Roe", "J.", "orcid:1"))
                .paper(by("c", "Doe", "Jane", "orcid:2"))
                .link();
        assertThat(linkage.corpus().authors().values()).containsExactly(0, 0, 1);
        assertThat(linkage.people().getFirst().id()).isEqualTo("jane-doe");
        assertThat(linkage.personAliases()).containsEntry("orcid:2", 1);
    }

    @Test
    void theFullestBylineGetsCreditAndEarlierIdsRemain() {
        String title = "Tidal mixing in shallow northern estuaries";
        Linkage linkage = new Shelf()
                .cited(
                        entry(title, "Doe J", 2015),
                        entry(title, "Doe J", 2015),
                        entry(title, "Doe, Jane; Roe, Kim", 2015))
                .link();
        assertThat(names(linkage)).containsExactly("Jane Doe", "Kim Roe");
        assertThat(linkage.personAliases()).containsEntry("j-doe", 0);
    }

    @Test
    void aBylineOfThousandsLinksWhole() {
        Shelf shelf = new Shelf();
        for (String id : List.of("a", "b")) {
            Entry.Builder paper = Entry.builder().identifier(user(id));
            for (int i = 0; i < 5000; i++) {
                paper.author(Contributor.named("Family" + i / 2, i % 2 == 0 ? "A." : "B."));
            }
            shelf.paper(paper);
        }
        assertThat(shelf.link().people()).hasSize(5000);
    }
}

package org.ibid.engine.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ibid.engine.link.Shelf.entry;
import static org.ibid.engine.link.Shelf.ids;
import static org.ibid.engine.link.Shelf.user;

import org.junit.jupiter.api.Test;

class CorrectionsTest {
    private static final String TIDES = "Tidal mixing in shallow northern estuaries";

    private final Shelf shelf = new Shelf()
            .paper(entry(TIDES, "Doe, Jane", 2015).identifier(user("a")))
            .paper(entry("Polar mosses", "Doe, Jane", 2016).identifier(user("b")), entry(TIDES, "Doe J", 2014))
            .paper(entry("Quiet docks", "Roe, Jane", 2017).identifier(user("c")));

    @Test
    void mergedWorksKeepTheFirstId() {
        Linkage linkage = shelf.link("# Two versions\nmerge works c b");
        assertThat(ids(linkage)).containsExactly("a", "c");
        assertThat(linkage.workAliases()).containsEntry("b", 1);
    }

    @Test
    void aWorkSplitsByYear() {
        assertThat(ids(shelf.link())).hasSize(3);
        assertThat(shelf.link("split work a 2014").corpus().years()).containsExactly(2015, 2016, 2017, 2014);
    }

    @Test
    void peopleMergeAndSplit() {
        assertThat(shelf.link("merge people jane-doe \"Roe, Jane\"")
                        .corpus()
                        .authors()
                        .values())
                .containsExactly(0, 0, 0);
        assertThat(shelf.link("split person jane-doe b").corpus().authors().values())
                .containsExactly(0, 1, 2);
    }

    @Test
    void mistakesAreNamedWithTheirLine() {
        assertThatThrownBy(() -> shelf.link("\njoin works a b")).hasMessageStartingWith("fixes.txt:2: 'join works'");
        assertThatThrownBy(() -> shelf.link("merge works a")).hasMessageContaining("too few values");
        assertThatThrownBy(() -> shelf.link("split work a \"Tidal")).hasMessageContaining("quote is not closed");
        assertThat(shelf.link("merge works a z").idleCorrections())
                .singleElement()
                .hasToString("fixes.txt:1: no work has the id 'z'");
    }
}

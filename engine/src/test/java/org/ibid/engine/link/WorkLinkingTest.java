package org.ibid.engine.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ibid.engine.link.Shelf.doi;
import static org.ibid.engine.link.Shelf.entry;
import static org.ibid.engine.link.Shelf.ids;
import static org.ibid.engine.link.Shelf.user;

import java.util.Arrays;
import org.ibid.engine.literature.Work;
import org.ibid.formats.Entry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkLinkingTest {
    private static final String TIDES = "Tidal mixing in shallow northern estuaries";
    private static final String MOSS = "How mosses survive a long polar winter";

    private static long citedWorks(Entry.Builder... references) {
        return Arrays.stream(
                        new Shelf().cited(references).link().referenceWorks().values())
                .distinct()
                .count();
    }

    private static Entry.Builder tides(int year) {
        return entry(TIDES, "Doe, Jane", year);
    }

    private static Entry.Builder untitled(String authors, String venue, String volume, String page) {
        return entry("", authors, 2015).venue(venue).volume(volume).page(page);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 | TIDAL MIXING IN SHAL- LOW NORTHERN ESTUARIES.
            1 | Tidal mixing in shalow northern estuaries
            1 | Tidal mixing in the shallow northern estuaries
            1 | Tidal mixing in shallow northern estuaries. In Proceedings of Coasts
            1 | 2015a. Tidal mixing in shallow northern estuaries
            2 | Tidal mixing in shallow southern estuaries
            2 | Tidal mixing in shallow northern estuaries under ice
            2 | Tidal mixing in shallow northern estuaries: Part II
            2 | Correction: Tidal mixing in shallow northern estuaries
            """)
    void titlesMayDifferByNoiseButNotInMeaning(int works, String title) {
        assertThat(citedWorks(tides(2015), entry(title, "Doe J.", 2015))).isEqualTo(works);
    }

    @Test
    void partsAndGenericTitlesStayApart() {
        assertThat(citedWorks(entry(TIDES + ", Part I", "Doe J.", 2015), entry(TIDES + ", Part II", "Doe J.", 2015)))
                .isEqualTo(2);
        assertThat(citedWorks(
                        entry("Editorial", "Doe J.", 2015).page("3"),
                        entry("Editorial", "Doe J.", 2015).page("90")))
                .isEqualTo(2);
        assertThat(citedWorks(entry("Introduction", "", 2015), entry("Introduction", "", 2015)))
                .isEqualTo(2);
    }

    @Test
    void twoReferencesReadAsOneBridgeNothing() {
        Entry.Builder moss = entry(MOSS, "Doe J.", 2015);
        assertThat(citedWorks(tides(2015), tides(2015), moss, moss, entry(TIDES + ". " + MOSS, "Doe J.", 2015)))
                .isEqualTo(2);
    }

    @Test
    void aMissingYearJoinsOneVersionAndBridgesNone() {
        assertThat(citedWorks(tides(2001), tides(0))).isEqualTo(1);
        assertThat(citedWorks(tides(2001), tides(0), tides(2012))).isEqualTo(2);
    }

    @Test
    void aReferenceWithoutDoiOrPageFindsItsPaper() {
        Linkage linkage = new Shelf()
                .paper(entry("Quiet docks", "Doe, Jane", 2020)
                        .identifier(doi("10.1000/q"))
                        .volume("25")
                        .page("119001"))
                .cited(entry("Quiet docks", "Doe J.", 2020).venue("J Test").volume("25"))
                .link();
        assertThat(linkage.referenceWorks().values()).containsExactly(linkage.recordWorks()[0]);
    }

    @Test
    void oneTitleInTwoStylesIsOneWorkAndAnotherTitleIsAnother() {
        assertThat(citedWorks(
                        tides(2000).venue("Test Rev").volume("55").page("68"),
                        tides(2000).venue("Test Review").volume("55"),
                        entry(MOSS, "Doe, Jane", 2000).venue("Test Rev").volume("55")))
                .isEqualTo(2);
    }

    @Test
    void referencesWithoutTitlesMatchByPlace() {
        Entry.Builder full =
                tides(2015).venue("Journal of Coastal Physics").volume("48").page("857");
        assertThat(citedWorks(full, untitled("DOE J", "J COAST PHYS", "48", "857")))
                .isEqualTo(1);
        assertThat(citedWorks(full, untitled("DOE J", "J COAST PHYS", "48", "")))
                .isEqualTo(1);
        assertThat(citedWorks(full, untitled("DOE J", "J COAST PHYS", "48", "12")))
                .isEqualTo(2);
    }

    @Test
    void aReferenceThatFitsTwoWorksJoinsNeither() {
        assertThat(citedWorks(
                        untitled("Doe J", "J Test", "4", "10"),
                        untitled("Doe J", "J Test", "4", "90"),
                        untitled("Doe J", "J Test", "4", "")))
                .isEqualTo(3);
    }

    @Test
    void duplicatesMergeFieldByField() {
        Linkage linkage = new Shelf()
                .paper(entry(TIDES, "", 0).identifier(doi("10.1000/t")))
                .paper(entry("", "Doe, Jane", 2015).venue("J Test").identifier(doi("10.1000/t")))
                .link();
        assertThat(linkage.works()).containsExactly(new Work("10.1000/t", TIDES, "J Test", "", "", "10.1000/t"));
        assertThat(linkage.corpus().years()).containsExactly(2015);
        assertThat(Shelf.names(linkage)).containsExactly("Jane Doe");
    }

    @Test
    void differentDoisAreDifferentPapersUnlessOneIsAPreprint() {
        assertThat(ids(new Shelf()
                        .paper(Entry.builder().identifier(doi("10.1000/a")))
                        .paper(Entry.builder().identifier(doi("10.1000/b")))
                        .link()))
                .hasSize(2);
        Linkage linkage = new Shelf()
                .paper(tides(2015).identifier(doi("10.1101/012345")))
                .paper(tides(2017).identifier(doi("10.1000/t")))
                .link();
        assertThat(ids(linkage)).containsExactly("10.1000/t");
        assertThat(linkage.corpus().years()).containsExactly(2017);
        assertThat(linkage.workAliases()).containsEntry("10.1101/012345", 0);
    }

    @Test
    void aWrongDoiJoinsNothingAndAStrayOneNamesNothing() {
        assertThat(citedWorks(
                        tides(2015).identifier(doi("10.1000/t")),
                        entry(MOSS, "Roe K.", 1999).identifier(doi("10.1000/t"))))
                .isEqualTo(2);
        Shelf shelf = new Shelf().cited(tides(2015).identifier(doi("10.1000/stray")));
        for (int i = 0; i < 30; i++) {
            shelf.cited(tides(2015));
        }
        assertThat(shelf.link().works().getLast()).satisfies(work -> {
            assertThat(work.id()).matches("doe2015-[0-9a-f]{6}");
            assertThat(work.doi()).isEmpty();
        });
    }

    @Test
    void referencesWithoutTitlesDoNotCarryAWrongDoiAcross() {
        Entry.Builder brief = entry("", "", 2015).identifier(doi("10.1000/t"));
        Entry.Builder wrong = entry(MOSS, "Roe K.", 1999).identifier(doi("10.1000/t"));
        Linkage linkage = new Shelf()
                .cited(brief, brief, wrong, tides(2015).identifier(doi("10.1000/t")))
                .link();
        assertThat(linkage.works().getFirst().title()).isEqualTo(TIDES);
        assertThat(linkage.corpus().citers().length(0)).isEqualTo(3);
    }

    @Test
    void rowsWithDifferentIdsStayApart() {
        Shelf shelf = new Shelf();
        for (String id : new String[] {"A", "a", "b 2"}) {
            shelf.paper(tides(2015).identifier(user(id)).identifier(doi("10.1000/t")));
        }
        assertThat(ids(shelf.link())).containsExactly("A", "a", "b 2");
    }

    @Test
    void unrelatedTablesMayUseTheSameIds() {
        Linkage linkage = new Shelf()
                .row("sea/papers.csv", tides(2015).identifier(user("1")))
                .row("land/papers.csv", entry(MOSS, "Roe K.", 1999).identifier(user("1")))
                .row(
                        "sea/citations.csv",
                        Entry.builder().identifier(user("2")),
                        Entry.builder().identifier(user("1")))
                .link();
        assertThat(ids(linkage)).containsExactly("1@land/papers", "1@sea/papers", "2");
        assertThat(linkage.corpus().references().row(2)).containsExactly(1);
        assertThat(linkage.warnings()).singleElement().asString().contains("sea/papers.csv", "land/papers.csv");
    }

    @Test
    void aRowMayNameAFullTextOrADoi() {
        Linkage linkage = new Shelf()
                .fullText("T15-1", entry("", "", 0))
                .paper(tides(2015).identifier(user("T15-1")))
                .paper(entry(MOSS, "Roe K.", 1999).identifier(doi("10.1000/m")))
                .paper(Entry.builder().identifier(user("10.1000/M")))
                .link();
        assertThat(ids(linkage)).containsExactly("10.1000/M", "T15-1");
    }

    @Test
    void anEarlierIdStillFindsItsWork() {
        Shelf shelf = new Shelf().cited(tides(2015));
        String key = ids(shelf.link()).getLast();
        Linkage later = shelf.fullText("tides", tides(2015).identifier(doi("10.1000/t")))
                .link();
        assertThat(ids(later)).containsExactly("citer0", "tides");
        assertThat(later.workAliases()).containsEntry(key, 1).containsEntry("10.1000/t", 1);
        assertThat(ids(shelf.paper(Entry.builder().identifier(user(key))).link()))
                .containsExactly("citer0", key);
    }

    @Test
    void selfCitationsAndEmptyReferencesMakeNoEdges() {
        Linkage linkage =
                new Shelf().paper(tides(2015), tides(2015), Entry.builder()).link();
        assertThat(linkage.referenceWorks().values()).containsExactly(0, Linkage.NO_WORK);
        assertThat(linkage.corpus().citationCount()).isZero();
        assertThat(new Shelf().link().works()).isEmpty();
    }
}

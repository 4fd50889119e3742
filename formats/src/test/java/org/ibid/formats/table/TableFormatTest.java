package org.ibid.formats.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.Stream;
import org.ibid.formats.Body;
import org.ibid.formats.Contributor;
import org.ibid.formats.Entry;
import org.ibid.formats.Identifier;
import org.ibid.formats.Identifier.Scheme;
import org.ibid.formats.Records;
import org.ibid.formats.Samples;
import org.ibid.formats.SourceRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableFormatTest {
    private static final String CLEAN = "id,title,authors,year\np1,\"Ports, green\",\"Doe, J.; Roe, K.\",2020\n";

    @Test
    void keepsTheUsersIdsAsTyped() {
        List<SourceRecord> papers = Samples.read(Samples.text("papers.csv")).records();

        assertThat(papers.getFirst().entry().identifiers()).first().isEqualTo(new Identifier(Scheme.USER, "p1"));
        assertThat(Samples.references(papers.getFirst())).containsExactly("||0||||p2", "||0||||10.1000/CD 10.1000/cd");
        assertThat(Samples.names(papers.getLast().entry().authors())).isEqualTo("Garcia Lopez/Ana Maria");
    }

    @Test
    void aCitationsTableGivesARecordForEachRunOfRows() {
        Records read = Samples.read(Samples.text("citations.csv") + "p3,\np1,p3\n");

        assertThat(read.records()).containsExactly(citing("p1", "p2", "007"), citing("p2", "007"), citing("p1", "p3"));
        assertThat(read.problems()).singleElement().hasToString("input:5: the row has no cited id");
    }

    @Test
    void aCitationsTableMayDescribeTheCitedWork() {
        SourceRecord paper = Samples.read("""
                citing,cited,cited_title,cited_authors,cited_author_ids,cited_year
                p1,w1,Tides,"Garcia Lopez, Ana Maria",ana,2001
                """).records().getFirst();

        assertThat(Samples.references(paper)).containsExactly("Garcia Lopez/Ana Maria|Tides|2001||||w1");
        assertThat(paper.references().getFirst().authors().getFirst().identifiers())
                .containsExactly("ibid:ana");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id;title;authors;year\np1;Ports, green;\"Doe, J.; Roe, K.\";2020\n",
                "id\ttitle\tauthors\tyear\np1\tPorts, green\tDoe, J.; Roe, K.\t2020\n",
                "My reading list,,,\n,,,\n" + CLEAN + ",,,\n\n",
                "id,title,authors,year,Größe 中\np1,\"Ports, green\",\"Doe, J.; Roe, K.\",\"2,020\",\n",
                "sep=,\n" + CLEAN + "id,title,authors,year\n",
                " ID , Title, AUTHORS, Year, Notes\np1 , \"Ports, green\", \"Doe, J.; Roe, K.\", 2020-05-07, good\n",
                "Year,Author,Article Title,id\n2020,\"Doe J., Roe K.\",\"Ports,\ngreen\",p1,,\n",
                "\"id,title,authors,year\"\n\"p1,\"\"Ports, green\"\",\"\"Doe, J.; Roe, K.\"\",2020\"\n"
            })
    void spreadsheetsVariantsGiveTheCleanResult(String table) {
        assertThat(Samples.read(table)).isEqualTo(Samples.read(CLEAN));
    }

    @ParameterizedTest
    @ValueSource(strings = {"p2, p3", "p2,p3", "p2 p3", "p2；p3", "['p2', 'p3']", "[\"\"p2\"\",\"\"p3\"\"]"})
    void referencesMayBeListedInOtherWays(String list) {
        assertThat(Samples.read("id,title,references\np1,Ports,\"" + list + "\"\n"))
                .isEqualTo(Samples.read("id,title,references\np1,Ports,p2;p3\n"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"NA", "nan", "NULL", "#N/A", "-"})
    void aMarkForAMissingValueIsNoAuthorAndNoWork(String mark) {
        String header = "id,title,authors,venue,references\n";

        assertThat(Samples.read(header + "NA,Ports,?,?,?\n".replace("?", mark)))
                .isEqualTo(Samples.read(header + "NA,Ports,,,\n"));
    }

    @Test
    void anIdMayHoldACommaOrASpace() {
        Records read = Samples.read("id,title,references\np1,Ports,\"Doe, 2020\"\n2020 1,Tides,2019 4\n");

        assertThat(read.records().getFirst().references()).containsExactly(Entry.ofUserId("Doe, 2020"));
        assertThat(read.records().getLast().references()).containsExactly(Entry.ofUserId("2019 4"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"王伟，李娜", "王伟、李娜", "王伟；李娜", "['王伟', '李娜']"})
    void authorsMayBeListedInOtherWays(String list) {
        assertThat(Samples.read("title,authors\nPorts,\"" + list + "\"\n"))
                .isEqualTo(Samples.read("title,authors\nPorts,王伟;李娜\n"));
    }

    @Test
    void theOtherRowsTellWhetherACommaPartsTwoPeople() {
        String table = "title,authors\nPorts,\"Garcia Lopez, Ana Maria\"\n";

        assertThat(Samples.read(table + "Tides,\"Poe, Ann\"\n")
                        .records()
                        .getFirst()
                        .entry()
                        .authors())
                .containsExactly(Contributor.named("Garcia Lopez", "Ana Maria"));
        assertThat(Samples.read(table + "Tides,\"Ann Poe, Karl Roe\"\n")
                        .records()
                        .getFirst()
                        .entry()
                        .authors())
                .hasSize(2);
    }

    @Test
    void reportsARowWithTooManyCellsAndReadsOn() {
        Records read = Samples.read("title,year\nPorts, green,2020\nTides,2001\n");

        assertThat(Samples.titles(read)).containsExactly("Tides");
        assertThat(read.problems()).singleElement().asString().startsWith("input:2: the row has 3 cells");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Silt,1999\n", "\"Silt\",1999\n"})
    void anUnclosedQuoteIsNamedAndSwallowsNothingInSilence(String next) {
        Records read = Samples.read("title,year\nTides,2001\n\"Ports,2020\n" + next);

        assertThat(Samples.titles(read)).containsExactly("Tides");
        assertThat(read.problems()).singleElement().asString().contains("input:3:", "quotation mark");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Total,,,", "TOTAL:,1,,2020", ",Grand total,,"})
    void aRowOfTotalsIsNoPaper(String totals) {
        assertThat(Samples.read(CLEAN + totals + "\n").records())
                .isEqualTo(Samples.read(CLEAN).records());
        assertThat(Samples.read(CLEAN + "p2,Total,,2020\n").records()).hasSize(2);
    }

    @Test
    void aFloodOfByteOrderMarksIsReportedAsNoFormat() {
        assertThat(Samples.read("\ufeff".repeat(70_000)).problems()).hasSize(1);
    }

    @Test
    void reportsAYearThatItCannotRead() {
        assertThat(Samples.read(CLEAN + "p2,Tides,,5/7/20\n").advice())
                .singleElement()
                .asString()
                .contains("input:3: \"5/7/20\"");
    }

    @Test
    void listsWhatAnExportLacksAndHowToGetIt() {
        Records read =
                Samples.read("Authors,Title,Year,DOI,EID\nDoe J.,Green ports,2020,10.1000/ab,2-s2.0-85000000001\n");

        assertThat(read.records()).hasSize(1);
        assertThat(read.advice())
                .singleElement()
                .asString()
                .contains("no abstracts or cited references", "ranking by citations", "export again from Scopus");
    }

    @Test
    void readsScopusAuthorsWithTheirIdsAndInstitutions() {
        assertThat(Samples.first("scopus.csv").entry().authors())
                .containsExactly(
                        new Contributor("Doe", "Jane R.", List.of("scopus:11111111111"), List.of("Test University")),
                        new Contributor("Röe", "Karl", List.of("scopus:22222222222"), List.of("Harbour Board")));
    }

    @Test
    void readsDimensionsInstitutions() {
        assertThat(Samples.first("dimensions.csv").entry().authors())
                .map(Contributor::institutions)
                .containsExactly(List.of("Test University (Main)", "Harbour Board"), List.of());
    }

    @Test
    void realignsScopusRowsThatHaveMoreFundingTexts() {
        SourceRecord paper = Samples.read("""
                Title,Funding Text 1,References,EID
                Ports,One,Two,"Poe A., Tides, J Test, 5, (2001)",2-s2.0-85000000001
                """).records().getFirst();

        assertThat(Samples.references(paper)).containsExactly("Poe/A.|Tides|2001|J Test|5||");
    }

    @Test
    void aWebOfScienceTitleMayBeginWithAQuote() {
        assertThat(Samples.titles(
                        Samples.read("PT\tAU\tTI\nJ\tDoe, J\t\"Green\" ports\nJ\tDoe, J\t\"\"\"Blue\"\" ports\"\n")))
                .containsExactly("\"Green\" ports", "\"Blue\" ports");
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "'=1+1", "-p1", "'tis", "@home"})
    void whatIsGuardedAgainstSpreadsheetsImportsAgain(String id) throws IOException {
        var text = new StringWriter();
        var csv = new SpreadsheetWriter(text);
        csv.row(List.of("id", "title"));
        csv.row(List.of(id, id));
        csv.flush();

        assertThat(Samples.line(
                        Samples.read(text.toString()).records().getFirst().entry()))
                .isEqualTo("|" + id + "|0||||" + id);
    }

    private static SourceRecord citing(String id, String... cited) {
        return new SourceRecord(
                Entry.ofUserId(id), "", Stream.of(cited).map(Entry::ofUserId).toList(), Body.EMPTY);
    }
}

package org.ibid.engine.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ibid.core.corpus.Ranking;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.literature.LiteratureBuilder;
import org.ibid.engine.literature.LiteratureView;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SearchIndexTest {
    private final Literature literature = new LiteratureBuilder()
            .paper("a")
            .title("Green ports")
            .year(2010)
            .authors("Müller, Jörg")
            .abstractText("Ships ships cranes")
            .cites("c", "d")
            .paper("b")
            .title("Harbour cranes")
            .year(2020)
            .authors("Doe, Jane")
            .cites("c")
            .work("c")
            .title("Green ships")
            .authors("Doe, Jane", "Mulder, Kim")
            .work("d")
            .title("To be or not to be")
            .build();

    @TempDir
    Path workspace;

    @Test
    void scoresFollowTheFormulaOfBm25() {
        // Two papers of five and two words; "ships" is twice in the first and "cranes" once in each.
        double ships = Math.log(1 + 1.5 / 1.5) * 2 / (2 + 1.2 * (0.25 + 0.75 * 5 / 3.5));
        double cranes = Math.log(1 + 0.5 / 2.5) / (1 + 1.2 * (0.25 + 0.75 * 5 / 3.5));

        float[] scores = index().paperScores("ship crane, crane");

        assertThat((double) scores[0]).isCloseTo(ships + 2 * cranes, within(1e-6));
        assertThat(scores[2]).isZero();
    }

    @Test
    void aQueryIsPlainTextOfAnyLength() {
        String noise = IntStream.range(0, 3000).mapToObj(word -> "zq" + word).collect(Collectors.joining(" "));

        assertThat(ids(index().search(noise + " harbour", 0))).containsExactly("b");
        assertThat(ids(index().search("-harbour: (\"* AND", 0))).containsExactly("b");
        assertThat(ids(index().search("", 0))).isEmpty();
    }

    @Test
    void searchFindsAuthorsIdsAndTitlesOfStopWords() {
        assertThat(ids(index().search("green muller", 0))).containsExactly("a", "c");
        assertThat(ids(index().search("to be or not to be", 0))).containsExactly("d");
        assertThat(ids(index().search("c", 1))).containsExactly("c");
    }

    @Test
    void aWordInBothTitleAndBylineCountsOnce() {
        Literature misread = new LiteratureBuilder()
                .work("junk")
                .title("Mulder")
                .authors("Mulder, Kim")
                .work("real")
                .title("Green ships")
                .authors("Mulder, Kim")
                .work("other")
                .title("Green ports")
                .authors("Doe, Jane")
                .build();
        // One of three titles has the word; that title has one word, and the mean is 5/3.
        double inTitle = Math.log(1 + 2.5 / 1.5) / (1 + 1.2 * (0.25 + 0.75 * 3 / 5));

        Ranking found = new SearchIndexes(workspace).of(misread).search("ships mulder", 0);

        assertThat(Arrays.stream(found.items())
                        .mapToObj(work -> misread.work(work).id()))
                .containsExactly("real", "junk");
        assertThat(found.scores()[1]).isCloseTo(inTitle, within(1e-6));
    }

    @Test
    void typeAheadNeedsEveryWordAndPutsTheMostCitedFirst() {
        TypeAhead typeAhead = new SearchIndexes(workspace).typeAhead(literature);

        assertThat(ids(typeAhead.works("gre", 0))).containsExactly("c", "a");
        assertThat(ids(typeAhead.works("mül gre 201", 0))).containsExactly("a");
        assertThat(ids(typeAhead.works(" ?", 0))).isEmpty();
        assertThat(Arrays.stream(typeAhead.people("mul", 0).items())
                        .mapToObj(person -> literature.person(person).family()))
                .containsExactly("Mulder", "Müller");
    }

    @Test
    void theIndexOfAViewKnowsNothingLaterAndStaysOffTheDisk() {
        SearchIndex view = new SearchIndexes(workspace).of(LiteratureView.before(literature, 2015));

        assertThat(ids(view.search("harbour cranes", 0))).containsExactly("a");
        assertThat(workspace).isEmptyDirectory();
    }

    @Test
    void aStoredIndexIsReusedAndADamagedOneIsRebuilt() throws IOException {
        float[] built = index().titleScores("green ships");
        Path file = workspace.resolve("cache").toFile().listFiles()[0].toPath();
        byte[] stored = Files.readAllBytes(file);

        assertThat(index().titleScores("green ships")).isEqualTo(built);
        assertThat(file).hasBinaryContent(stored);

        stored[stored.length / 2] ^= 1;
        stored[stored.length / 2 + 8] ^= 1;
        Files.delete(file);
        Files.write(file, stored);
        assertThat(index().titleScores("green ships")).isEqualTo(built);
        assertThat(Files.readAllBytes(file)).isNotEqualTo(stored);
    }

    private SearchIndex index() {
        return new SearchIndexes(workspace).of(literature);
    }

    private List<String> ids(Ranking works) {
        return Arrays.stream(works.items())
                .mapToObj(work -> literature.work(work).id())
                .toList();
    }
}

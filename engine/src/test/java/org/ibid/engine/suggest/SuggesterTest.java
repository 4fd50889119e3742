package org.ibid.engine.suggest;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ibid.api.draft.SuggestOptions.DEFAULTS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ibid.api.IbidException;
import org.ibid.api.RankedWork;
import org.ibid.api.draft.Draft;
import org.ibid.api.draft.ReviewerOptions;
import org.ibid.api.draft.Suggestions;
import org.ibid.engine.literature.LiteratureBuilder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SuggesterTest {
    private static final Draft DRAFT = Draft.text(Harbour.DRAFT);

    @TempDir
    private Path folder;

    private Harbour harbour;

    @BeforeEach
    void build() {
        harbour = new Harbour(Harbour.builder().build(), folder);
    }

    @Test
    void findsAWorkThatSharesNoWordThroughThePapersThatCiteIt() {
        Suggestions found = harbour.suggest(DRAFT, DEFAULTS);

        assertThat(ids(found)).contains("queues", "ship2").doesNotContain("bee1", "waggle");
        assertThat(ids(found).indexOf("queues")).isLessThan(ids(found).indexOf("tides"));
        assertThat(found.works().get(ids(found).indexOf("queues")).reason())
                .contains("cited by 3 of the 4 nearest papers");
        assertThat(names(found)).contains("Ann Erl").doesNotContain("Karl Frey");
    }

    @Test
    void leavesOutWhatTheDraftCitesAndNamesWhatIsNotFound() {
        String latex =
                "\\title{Berths for ships}\\begin{document}Ships queue \\cite{erl,lost}.\\bibliography{refs}\\end{document}";
        String library = """
                @book{erl, title={A Theory of Congestion in Service Systems}, author={Erl, A.}, year=1990}
                @book{lost, title={Knots for sailors}, author={Line, Bo}, year=1950}
                """;
        Draft draft = Draft.upload("main.tex", latex.getBytes(UTF_8), Map.of("refs.bib", library.getBytes(UTF_8)));

        Suggestions found = harbour.suggest(draft, DEFAULTS.withAuthors(List.of("Poe, L.")));

        assertThat(ids(found)).contains("cranes").doesNotContain("queues");
        assertThat(found.works().get(ids(found).indexOf("cranes")).reason())
                .contains("cited together with your reference Erl 1990 in 2 papers");
        assertThat(found.draft().notFound()).containsExactly("Knots for sailors (1950)");
        assertThat(names(found)).contains("Max Lift").doesNotContain("Ann Erl", "Lee Poe");
    }

    @Test
    void leavesOutTheDraftItselfKnownByItsTitleOrItsAbstract() {
        for (String text :
                List.of("Delays of container ships in northern harbours", "Another title\n\n" + Harbour.DELAYS)) {
            Suggestions found = harbour.suggest(Draft.text(text), DEFAULTS);

            assertThat(found.draft().id()).isEqualTo("ship1");
            assertThat(ids(found)).contains("ship2").doesNotContain("ship1");
            assertThat(names(found)).doesNotContain("Jane Doe", "Kim Roe");
        }
    }

    @Test
    void takesAShortTitleForASubjectAndNotForTheWorkOfThatName() {
        assertThat(ids(harbour.suggest(Draft.text("Berth planning"), DEFAULTS))).contains("ship2");
    }

    @Test
    void quotesAnotherPaperForEachSentence() {
        Draft draft = Draft.text(
                "Ships\n\nGantry cranes lift the boxes. Nothing here resembles anything. Random arrivals cause long waiting lines.");

        List<Suggestions.Sentence> sentences =
                harbour.suggest(draft, DEFAULTS.withPerSentence(1)).sentences();

        assertThat(sentences)
                .extracting(Suggestions.Sentence::text)
                .containsExactly("Gantry cranes lift the boxes.", "Random arrivals cause long waiting lines.");
        Suggestions.Citation last = sentences.getLast().works().getFirst();
        assertThat(last.ranked().work().id()).isEqualTo("queues");
        assertThat(last.example().text()).isEqualTo("Random arrivals make long waiting lines [@queues].");
        assertThat(last.example().paper().id()).isEqualTo("ship2");
    }

    @Test
    void namesOneWorkForThreeSentencesAtMost() {
        String claims = Stream.of("today", "tonight", "daily", "weekly", "yearly")
                .map(when -> "Foragers signal distance " + when + ". ")
                .collect(Collectors.joining());

        assertThat(harbour.suggest(Draft.text("Notes\n\n" + claims), DEFAULTS.withPerSentence(1))
                        .sentences())
                .hasSize(3);
    }

    @Test
    void ranksWorksForASingleSentenceByHowTheyAreCited() {
        Draft sentence = Draft.text("Foragers signal the distance by waggling.");

        assertThat(ids(harbour.suggest(sentence, DEFAULTS))).startsWith("waggle");
    }

    @Test
    void hasNoCapAndNeedsNoYearsOrFullText() {
        var builder = new LiteratureBuilder();
        for (int paper = 0; paper < 700; paper++) {
            builder.paper("p" + paper).title("Ships of class " + paper).authors("Author" + paper);
        }
        var large = new Harbour(builder.build(), folder);

        Suggestions all = large.suggest(DRAFT, DEFAULTS.withTop(0).withPerSentence(2));

        assertThat(ids(all)).hasSize(700).doesNotHaveDuplicates();
        assertThat(all.authors()).hasSize(700);
        assertThat(all.works())
                .isSortedAccordingTo(
                        Comparator.comparingDouble(RankedWork::score).reversed());
        assertThat(large.suggest(DRAFT, DEFAULTS.withTop(650)).works())
                .isEqualTo(all.works().subList(0, 650));
        assertThat(large.suggest(DRAFT, DEFAULTS).works()).isEqualTo(all.works().subList(0, 20));
        assertThat(large.reviewers(DRAFT, ReviewerOptions.DEFAULTS.withTop(0)).reviewers())
                .hasSize(700);
    }

    @Test
    void storesNothingOfTheDraftAndRebuildsDamagedIndexes() throws IOException {
        Draft draft = Draft.text(Harbour.DRAFT + " Zyxwv is our secret.");
        Suggestions first = harbour.suggest(draft, DEFAULTS.withPerSentence(1));

        try (Stream<Path> walk = Files.walk(folder)) {
            List<Path> files = walk.filter(Files::isRegularFile).toList();
            assertThat(files).hasSize(3);
            for (Path file : files) {
                assertThat(Files.readString(file, ISO_8859_1)).doesNotContain("yxwv");
                Files.writeString(file, "damaged");
            }
        }
        assertThat(harbour.suggest(draft, DEFAULTS.withPerSentence(1))).isEqualTo(first);
    }

    @Test
    void saysWhyThereIsNoAnswer() {
        assertThat(harbour.suggest(Draft.text("Quasar spectroscopy"), DEFAULTS).warnings())
                .singleElement()
                .asString()
                .contains("nothing in common");
        assertThatThrownBy(() -> harbour.suggest(Draft.text("the of and"), DEFAULTS))
                .isInstanceOf(IbidException.class)
                .hasMessageContaining("no words");
    }

    private static List<String> ids(Suggestions found) {
        return found.works().stream().map(ranked -> ranked.work().id()).toList();
    }

    private static List<String> names(Suggestions found) {
        return found.authors().stream().map(author -> author.person().name()).toList();
    }
}

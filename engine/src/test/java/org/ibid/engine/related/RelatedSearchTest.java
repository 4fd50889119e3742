package org.ibid.engine.related;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.ibid.api.IbidException;
import org.ibid.api.NotFoundException;
import org.ibid.api.RankedWork;
import org.ibid.api.related.Method;
import org.ibid.api.related.RelatedQuery;
import org.ibid.api.related.RelatedWorks;
import org.ibid.api.related.WorkMap;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.literature.LiteratureBuilder;
import org.ibid.engine.rank.Rankers;
import org.ibid.engine.search.SearchIndexes;
import org.ibid.engine.topic.ModelStore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RelatedSearchTest {
    private static final Literature SUBJECTS = Subjects.builder()
            .paper("preprint")
            .year(2020)
            .cites("moth-390", "moth-395")
            .paper("unlinked")
            .title("On the comet of kind7")
            .build();

    private static final Literature SMALL = new LiteratureBuilder()
            .paper("p")
            .cites("seed", "twin")
            .paper("q")
            .cites("seed", "twin", "cousin")
            .paper("seed")
            .cites("root")
            .paper("sibling")
            .cites("root")
            .paper("root")
            .cites("ancient")
            .build();

    @TempDir
    static Path folder;

    private static RelatedSearch search(Literature literature) {
        Path workspace = folder.resolve(literature.fingerprint());
        var indexes = new SearchIndexes(workspace);
        return new RelatedSearch(literature, indexes, new Rankers(workspace, new ModelStore(workspace)));
    }

    private static RelatedQuery.Builder query(String... seeds) {
        return RelatedQuery.forSeeds(List.of(seeds));
    }

    private static List<RankedWork> results(Literature literature, RelatedQuery.Builder query) {
        return search(literature).related(query.build()).results();
    }

    private static List<String> ids(RelatedQuery.Builder query) {
        return results(SUBJECTS, query).stream()
                .map(result -> result.work().id())
                .toList();
    }

    @Test
    void answersForASeedThatNobodyCites() {
        assertThat(ids(query("preprint").top(10)))
                .filteredOn(id -> id.startsWith("moth-"))
                .hasSizeGreaterThan(8);
    }

    @Test
    void answersFromTheTitleOfASeedWithoutLinks() {
        assertThat(results(SUBJECTS, query("unlinked").importance(0.0).top(5)))
                .hasSize(5)
                .allSatisfy(result -> {
                    assertThat(result.work().title()).isEqualTo("A comet of kind7");
                    assertThat(result.reason()).endsWith("comet, kind7");
                });
        assertThat(results(SUBJECTS, query("unlinked")))
                .filteredOn(result -> result.work().id().equals("manual"))
                .singleElement()
                .satisfies(result ->
                        assertThat(result.reason()).matches("linked to .* 2003, whose title is like a seed's"));
    }

    @Test
    void theImportantEndGivesTheSubjectsOwnClassic() {
        assertThat(ids(query("moth-200").importance(0.0).top(5))).doesNotContain("moth-classic", "manual");
        assertThat(ids(query("moth-200").importance(1.0)))
                .contains("moth-classic")
                .noneMatch(id -> id.startsWith("comet"));
    }

    @Test
    void aRejectedWorkPushesItsNeighboursDown() {
        RelatedQuery.Builder both = query("moth-200", "comet-200").top(50);
        List<String> neighbours = Arrays.stream(SUBJECTS.corpus()
                        .citers()
                        .row(SUBJECTS.findWork("comet-300").orElseThrow()))
                .mapToObj(work -> SUBJECTS.work(work).id())
                .toList();
        List<String> before = ids(both);

        List<String> after = ids(both.rejected(List.of("comet-300")));

        assertThat(before).containsAnyElementsOf(neighbours);
        assertThat(after).doesNotContain("comet-300").doesNotContainAnyElementsOf(neighbours);
        assertThat(after)
                .containsAll(before.stream().filter(id -> id.startsWith("moth")).toList());
    }

    @Test
    void withoutALimitListsEveryWorkThatTheSeedsReachInOneOrder() {
        List<RankedWork> all = results(SUBJECTS, query("moth-200").top(0));

        assertThat(all).hasSize(SUBJECTS.corpus().workCount() - 2).doesNotHaveDuplicates();
        assertThat(all)
                .isSortedAccordingTo(
                        Comparator.comparingDouble(RankedWork::score).reversed());
        assertThat(results(SUBJECTS, query("moth-200").top(700))).isEqualTo(all.subList(0, 700));
    }

    @Test
    void filtersStrikeWorksAndKeepTheOrder() throws IOException {
        List<RankedWork> all = results(SUBJECTS, query("moth-200").top(0));
        List<String> screened =
                all.stream().limit(600).map(result -> result.work().id()).toList();
        Path file = Files.write(folder.resolve("screened.txt"), screened);

        assertThat(results(SUBJECTS, query("moth-200").excludedLibraries(List.of(file))))
                .isEqualTo(all.subList(600, 620));
        assertThat(results(SUBJECTS, query("moth-200").since(2019)))
                .isEqualTo(all.stream()
                        .filter(result -> result.work().year() >= 2019)
                        .limit(20)
                        .toList());
    }

    @Test
    void takesSeedsFromALibraryAndNamesThoseItCannotFind() throws IOException {
        Path library = Files.writeString(folder.resolve("library.bib"), """
                @article{a, title = {The First Moth}, year = {1990}}
                @article{b, title = {A Treatise on Newts}, year = {1991}}
                """);

        RelatedWorks answer = search(SUBJECTS)
                .related(query("comet-3", "nowhere")
                        .seedLibraries(List.of(library))
                        .build());

        assertThat(answer.seeds()).extracting(seed -> seed.id()).containsExactly("comet-3", "moth-classic");
        assertThat(answer.warnings())
                .satisfiesExactly(
                        typed -> assertThat(typed).contains("'nowhere'"),
                        filed -> assertThat(filed).contains("library.bib", "A Treatise on Newts"));
    }

    @Test
    void failsWithoutASeedOrTheFileToExclude() {
        assertThatExceptionOfType(NotFoundException.class)
                .isThrownBy(() -> ids(query("The first mouth")))
                .withMessageContaining("moth-classic");
        assertThatExceptionOfType(IbidException.class)
                .isThrownBy(() -> ids(query("moth-1").excludedLibraries(List.of(folder.resolve("absent.ris")))))
                .withMessageContaining("absent.ris: no such file");
    }

    @Test
    void reasonsStateTheLinks() {
        assertThat(results(SMALL, query("seed")))
                .extracting(result -> result.work().id() + ": " + result.reason())
                .containsExactlyInAnyOrder(
                        "p: cites seed",
                        "q: cites seed",
                        "root: cited by seed",
                        "twin: cited with seed by 2 papers (such as p)",
                        "cousin: cited with seed by 1 paper (q)",
                        "sibling: shares 1 reference with seed (root)",
                        "ancient: linked through root to seed");
    }

    @Test
    void aNamedMethodSubtractsTheRejectedWorksRow() {
        assertThat(results(SMALL, query("seed").method(Method.COCITATION).rejected(List.of("cousin"))))
                .extracting(result -> result.work().id() + " " + result.score())
                .containsExactly("twin 1.0");
    }

    @Test
    void mapsCitationsAndCosines() {
        WorkMap map = search(SMALL).map(List.of("seed", "twin", "root"));

        assertThat(map.links())
                .containsExactlyInAnyOrder(
                        new WorkMap.Link("seed", "twin", false, 2 / Math.sqrt(3 * 2)),
                        new WorkMap.Link("seed", "root", true, 0));
    }
}

package org.ibid.engine.suggest;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.rank.Example;
import org.ibid.engine.rank.RankingJob;
import org.ibid.engine.rank.TimeSplit;
import org.ibid.engine.search.SearchIndexes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DraftJobsTest {
    @TempDir
    private Path folder;

    /** Were a hidden paper in any index, count or citing sentence, rewriting it would move some feature or baseline. */
    @Test
    void nothingOfAHiddenPaperReachesAFeatureOrABaseline() {
        Literature one = literature("Honey", "Foragers dance at noon [@waggle].", "Hive, Bea", "");
        Literature other = literature(
                "Berth allocation for container ships",
                "Random arrivals of ships cause waiting lines [@cranes] [@tides] [@ship2].",
                "Poe, Lee",
                "Cranes unload ships at a berth.");

        for (RankingJob job : DraftJobs.all(new SearchIndexes(folder))) {
            assertThat(seenBy(job, one)).as(job.name()).isNotEmpty().isEqualTo(seenBy(job, other));
        }
    }

    @Test
    void asksOnlyForWhatThePastKnows() {
        Literature literature = literature("Honey", "", "Hive, Bea", "");

        assertThat(examples(job(Task.WORKS), literature).getFirst().targets())
                .containsExactly(
                        number(literature, "cranes"), number(literature, "queues"), number(literature, "ship1"));
        assertThat(examples(job(Task.SENTENCES), literature))
                .singleElement()
                .satisfies(example -> assertThat(example.targets()).containsExactly(number(literature, "queues")));
        assertThat(examples(job(Task.REVIEWERS), literature).getFirst().targets())
                .containsExactly(literature.findPerson("Poe, Lee").orElseThrow());
    }

    @Test
    void hidesTheMarkersOfASentence() {
        Literature literature = literature("Honey", "", "Hive, Bea", "");

        assertThat(CitingSentence.in(literature.fullText(number(literature, "test"))))
                .extracting(CitingSentence::wording)
                .containsExactly("Random arrivals cause waiting lines  .", "Robots steer modern tugs  .");
    }

    private RankingJob job(Task task) {
        return DraftJobs.all(new SearchIndexes(folder)).stream()
                .filter(job -> job.name().equals(task.job()))
                .findFirst()
                .orElseThrow();
    }

    private static Literature literature(String laterTitle, String laterText, String laterAuthor, String moreOfTest) {
        return Harbour.builder()
                .paper("test")
                .title("Berth allocation for container ships")
                .year(2021)
                .authors("Poe, Lee", "New, Comer")
                .abstractText("Ships queue while cranes unload containers.")
                .text("Random arrivals cause waiting lines [@queues]. Robots steer modern tugs [@unseen]. "
                        + moreOfTest)
                .cites("cranes", "ship1")
                .paper("later")
                .title(laterTitle)
                .year(2021)
                .authors(laterAuthor)
                .abstractText(laterTitle)
                .text(laterText)
                .work("unseen")
                .title(laterTitle)
                .year(2015)
                .authors(laterAuthor)
                .build();
    }

    private static List<String> seenBy(RankingJob job, Literature literature) {
        List<String> seen = new ArrayList<>();
        for (Example example : examples(job, literature)) {
            seen.add(Arrays.toString(example.candidates().items()));
            example.candidates().features().forEach((name, values) -> seen.add(name + Arrays.toString(values)));
            for (Example.Baseline baseline : example.baselines()) {
                seen.add(baseline.name()
                        + Arrays.toString(baseline.ranking().get().scores()));
            }
        }
        return seen;
    }

    private static List<Example> examples(RankingJob job, Literature literature) {
        return job.examples(TimeSplit.at(literature, 2021, 1)).apply(number(literature, "test"));
    }

    private static int number(Literature literature, String id) {
        return literature.findWork(id).orElseThrow();
    }
}

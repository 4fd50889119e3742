package org.ibid.engine.topic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.ibid.api.IbidException;
import org.ibid.api.Progress;
import org.ibid.api.topic.TrainOptions;
import org.ibid.engine.disk.ArrayFile;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.literature.LiteratureBuilder;
import org.ibid.engine.topic.report.TopicReports;
import org.ibid.engine.topic.training.Trainer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelStoreTest {
    private static final TrainOptions OPTIONS =
            TrainOptions.defaults().withTopics(2).withIterations(100).withThreads(1);

    @TempDir
    Path workspace;

    private final Literature literature = papers().build();
    private ModelStore models;

    @BeforeEach
    void train() throws IOException {
        models = new ModelStore(workspace);
        Trainer.trainAndSave(literature, OPTIONS, models, Progress.NONE);
    }

    @Test
    void aSavedModelSaysWhatTheOneInMemorySays() {
        assertThat(new TopicReports(models.require(literature), 0).overview())
                .isEqualTo(new TopicReports(Trainer.train(literature, OPTIONS, Progress.NONE), 0).overview());
    }

    @Test
    void theSavedLeadersAreThoseOfTheTables() {
        TopicModel model = models.require(literature);
        assertThat(new TopicReports(model, ModelHeader.LEADERS).overview())
                .isEqualTo(new TopicReports(model, 0).overview());
    }

    @Test
    void aStaleModelFollowsIdsAndSaysSo() {
        Literature grown = papers().paper("a-new")
                .title("Harbour cranes")
                .authors("Abel, Al")
                .cites("queues")
                .build();
        TopicModel before = models.require(literature);
        TopicModel after = models.require(grown);

        assertThat(before.warnings()).isEmpty();
        assertThat(after.warnings()).singleElement().asString().contains("stale");
        assertThat(after.mixture(work(grown, "ship1"))).isEqualTo(before.mixture(work(literature, "ship1")));
        assertThat(after.counts(CountTable.CITED_PEOPLE)
                        .row(grown.findPerson("Kay, Kim").orElseThrow()))
                .isEqualTo(before.counts(CountTable.CITED_PEOPLE)
                        .row(literature.findPerson("Kay, Kim").orElseThrow()));
        int ships = after.mainTopic(work(grown, "ship1"));
        assertThat(after.mainTopic(work(grown, "a-new")))
                .isEqualTo(ships)
                .isNotEqualTo(after.mainTopic(work(grown, "cell1")));
        for (String paper : List.of("ship1", "a-new")) {
            int citation = Citations.find(grown.corpus().references(), work(grown, paper), work(grown, "queues"));
            assertThat(after.citationShare(citation, ships)).isGreaterThan(0.9);
        }
    }

    @Test
    void aDamagedModelIsRefusedByNameAndCanBeReplaced() throws IOException {
        Path file = workspace.resolve("topics.model");
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 100));
        assertThatThrownBy(() -> models.find(literature))
                .isInstanceOf(IbidException.class)
                .hasMessageContainingAll("topics.model", "damaged");

        train();
        assertThat(models.find(literature)).isPresent();
    }

    @Test
    void aNewerModelIsRefusedByNameAndKept() throws IOException {
        ArrayFile.write(workspace.resolve("topics.model"), "model", 2, _ -> {});
        assertThatThrownBy(() -> models.find(literature)).hasMessageContainingAll("topics.model", "version 2");
        assertThatThrownBy(this::train).hasMessageContaining("version 2");
    }

    @Test
    void aNameLastsUntilTheTopicsChange() throws IOException {
        models.rename(literature, 1, " Shipping ");
        assertThat(new ModelStore(workspace).require(literature).label(1)).isEqualTo("Shipping");

        Trainer.trainAndSave(literature, OPTIONS.withTopics(3), models, Progress.NONE);
        assertThat(models.require(literature).label(1)).isNotEqualTo("Shipping");
    }

    private static int work(Literature literature, String id) {
        return literature.findWork(id).orElseThrow();
    }

    private static LiteratureBuilder papers() {
        var papers = new LiteratureBuilder()
                .work("queues")
                .authors("Kay, Kim")
                .work("mitosis")
                .authors("May, Mo");
        for (int number = 0; number < 10; number++) {
            papers.paper("ship" + number)
                    .title("Harbour cranes")
                    .authors("Doe, Jo")
                    .text("Ships wait for cranes in the harbour [@queues].");
            papers.paper("cell" + number)
                    .title("Dividing cells")
                    .authors("Roe, Ro")
                    .text("Spindles pull dividing cells apart [@mitosis].");
        }
        return papers;
    }
}

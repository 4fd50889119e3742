package org.ibid.engine.topic.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Supplier;
import org.ibid.api.Progress;
import org.ibid.api.topic.TrainOptions;
import org.ibid.api.topic.TrainResult;
import org.ibid.api.topic.Window;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.literature.LiteratureView;
import org.ibid.engine.topic.ModelStore;
import org.ibid.engine.topic.Planted;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RepeatabilityTest {
    private static final Literature LITERATURE = LiteratureView.before(Planted.LITERATURE, 2013);
    private static final TrainOptions OPTIONS = Planted.OPTIONS
            .withWindow(Window.DYNAMIC)
            .withIterations(TrainOptions.AUTOMATIC)
            .withThreads(2);

    @TempDir
    Path folder;

    @Test
    void aResumedRunSavesTheSameBytesAsAnUnbrokenOne() throws IOException {
        TrainResult unbroken = train("unbroken", OPTIONS);
        for (int sweep : new int[] {7, 50, 190}) {
            interrupt("resumed", OPTIONS, sweep);
            assertThat(train("resumed", OPTIONS).resumedFrom()).isBetween(sweep, unbroken.iterations() - 1);
            assertThat(model("resumed")).hasSameBinaryContentAs(model("unbroken"));
            assertThat(folder.resolve("resumed/topics.checkpoint")).doesNotExist();
        }
    }

    @Test
    void theOptionsThatAModelRecordsGiveItAgain() throws IOException {
        TrainResult stopped = train("stopped", OPTIONS);
        assertThat(stopped.iterations()).isLessThan(1000);
        train("counted", stopped.model().options());
        assertThat(model("counted")).hasSameBinaryContentAs(model("stopped"));
    }

    @Test
    void aCheckpointOfOtherOptionsIsNotResumed() throws IOException {
        interrupt("other", OPTIONS.withIterations(20), 5);
        TrainResult result = train("other", OPTIONS.withIterations(20).withSeed(2));
        assertThat(result.resumedFrom()).isZero();
        assertThat(result.iterations()).isEqualTo(20);
    }

    private TrainResult train(String workspace, TrainOptions options) throws IOException {
        return Trainer.trainAndSave(LITERATURE, options, new ModelStore(folder.resolve(workspace)), Progress.NONE);
    }

    /** Stops a run just after its first checkpoint from a sweep on. */
    private void interrupt(String workspace, TrainOptions options, int sweep) {
        var input = new SamplerInput(LITERATURE, TrainingText.read(LITERATURE, 1, Progress.NONE), options);
        var dying = new Checkpoints() {
            @Override
            public void offer(Supplier<Checkpoint> checkpoint) {
                if (checkpoint.get().chain().sweeps() >= sweep) {
                    new CheckpointFile(folder.resolve(workspace), input, Duration.ZERO).offer(checkpoint);
                    throw new IllegalStateException("killed");
                }
            }
        };
        assertThatThrownBy(() -> SamplingRun.fit(input, dying, Progress.NONE)).hasMessage("killed");
    }

    private Path model(String workspace) {
        return folder.resolve(workspace).resolve("topics.model");
    }
}

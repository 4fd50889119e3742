package org.ibid.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.apache.hadoop.util.ThreadUtil;
import org.ibid.Workspace;
import org.ibid.api.IbidException;
import org.ibid.api.Progress;
import org.ibid.api.cluster.ShardOptions;
import org.ibid.api.topic.Credit;
import org.ibid.api.topic.ModelKind;
import org.ibid.api.topic.TrainOptions;
import org.ibid.api.topic.TrainResult;
import org.ibid.api.topic.Window;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrainingTest {
    private static final TrainOptions OPTIONS =
            TrainOptions.defaults().withTopics(8).withIterations(3).withThreads(2);

    /** Longer than the time between two checkpoints. */
    private static final Duration PAUSE = Duration.ofMillis(5_100);

    @TempDir
    static Path folder;

    private static Workspace workspace;

    @BeforeAll
    static void importSample() {
        workspace = LocalSpark.sampleIn(folder.resolve("a workspace"));
    }

    @AfterAll
    static void close() {
        workspace.close();
    }

    @ParameterizedTest
    @CsvSource({
        "LDA, SENTENCE, SHARED, 1, 3",
        "ATM, SENTENCE, SHARED, 2, 3",
        "ALT, SENTENCE, SAMPLED, 3, 3",
        "CAT, SENTENCE, SHARED, 2, 3",
        "ACT, SENTENCE, SHARED, 9, 2",
        "ACT, FIXED, SAMPLED, 2, 3",
        "ACT, DYNAMIC, SHARED, 2, 26"
    })
    void partitionsGiveTheModelOfAsManyThreads(
            ModelKind model, Window window, Credit credit, int partitions, int sweeps) throws IOException {
        TrainOptions options =
                OPTIONS.withModel(model).withWindow(window).withCredit(credit).withIterations(sweeps);
        byte[] local = localModel(options.withThreads(partitions));

        LocalSpark.of(workspace).train(options, new ShardOptions(null, partitions), Progress.NONE);

        assertThat(modelFile()).hasBinaryContent(local);
    }

    @Test
    void lostShardsAndALostDriverCostOnlyTime() throws IOException {
        TrainOptions options = OPTIONS.withIterations(8);
        byte[] unbroken = localModel(options);
        String shards = folder.resolve("shared shards").toString();
        List<Integer> sweeps = new ArrayList<>();
        Progress troubled = afterEachSweep(sweep -> {
            sweeps.add(sweep);
            if (sweeps.equals(List.of(1, 2))) {
                ThreadUtil.sleepAtLeastIgnoreInterrupts(PAUSE.toMillis());
            } else if (sweeps.equals(List.of(1, 2, 3, 4))) {
                LocalSpark.context().getPersistentRDDs().values().forEach(cached -> cached.unpersist(true));
            } else if (sweep == 6) {
                throw new IbidException("The driver was killed.");
            }
        });

        assertThatThrownBy(() -> LocalSpark.of(workspace).train(options, new ShardOptions(shards, 2), troubled))
                .hasMessage("The driver was killed.");
        assertThat(modelFile()).doesNotExist();
        TrainResult resumed = LocalSpark.of(workspace)
                .train(options, new ShardOptions(shards, TrainOptions.AUTOMATIC), Progress.NONE);

        assertThat(sweeps).startsWith(1, 2, 3, 4).containsOnlyOnce(1, 2).endsWith(5, 6);
        assertThat(resumed.resumedFrom()).isBetween(2, 5);
        assertThat(modelFile()).hasBinaryContent(unbroken);
        assertThat(Path.of(shards, "ibid-checkpoints")).doesNotExist();
    }

    @Test
    void shardsThatWereWrittenAheadAreReadAndChecked() throws IOException {
        Path shards = folder.resolve("ahead");
        assertThat(LocalSpark.of(workspace)
                        .shard(shards.toString(), Progress.NONE)
                        .works())
                .isEqualTo(workspace.catalog().status().holdings().papers());
        Files.delete(shards.resolve("ibid-papers/.0.bin.crc"));
        Files.writeString(shards.resolve("ibid-papers/0.bin"), "cut short");

        assertThatThrownBy(() ->
                        LocalSpark.of(workspace).train(OPTIONS, new ShardOptions(shards.toString(), 2), Progress.NONE))
                .isInstanceOf(IbidException.class)
                .hasMessageContaining("0.bin is damaged");
    }

    private static byte[] localModel(TrainOptions options) throws IOException {
        workspace.topics().train(options, Progress.NONE);
        byte[] model = Files.readAllBytes(modelFile());
        Files.delete(modelFile());
        return model;
    }

    private static Path modelFile() {
        return folder.resolve("a workspace/topics.model");
    }

    private static Progress afterEachSweep(IntConsumer action) {
        return (_, _) -> new Progress.Stage() {
            @Override
            public void remark(String text) {
                action.accept(Integer.parseInt(text.replaceAll("sweep (\\d+).*", "$1")));
            }
        };
    }
}

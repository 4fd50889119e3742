package org.ibid.engine.topic;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.lucene.util.IOUtils;
import org.ibid.api.Progress;
import org.ibid.api.topic.TrainOptions;
import org.ibid.core.corpus.Ranking;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.sample.FictionalLiterature;
import org.ibid.engine.store.Editor;
import org.ibid.engine.store.Store;
import org.ibid.formats.Contributor;

/** A small fictional literature with known topics, imported and linked as any other. */
public final class Planted {
    /** In so few papers not every seed makes each prolific author write the most. This one does. */
    public static final FictionalLiterature TRUTH = new FictionalLiterature(120, 4, 24, 8, 2);

    public static final Literature LITERATURE = imported(TRUTH);

    /** One thread, so that the tests see the same models on every machine. */
    public static final TrainOptions OPTIONS = TrainOptions.defaults()
            .withTopics(TRUTH.topics())
            .withIterations(60)
            .withThreads(1);

    private Planted() {}

    public static int person(Contributor author) {
        return IntStream.range(0, LITERATURE.corpus().personCount())
                .filter(person -> LITERATURE.person(person).family().equals(author.family()))
                .findFirst()
                .orElseThrow();
    }

    /** The model's topic that holds most of a planted topic's first word. */
    public static int topicOf(TopicModel model, int planted) {
        double[] counts = model.counts(CountTable.WORDS)
                .row(model.words().indexOf(TRUTH.words(planted).getFirst()));
        return Ranking.top(counts, _ -> true, 1).items()[0];
    }

    private static Literature imported(FictionalLiterature truth) {
        try {
            Path folder = Files.createTempDirectory("planted");
            try (var store = new Store(folder)) {
                new Editor(store, Progress.NONE)
                        .importRecords(Map.of("planted", truth.records().toList()), "fiction");
                return store.literature();
            } finally {
                // The literature stays readable, since its files are mapped.
                IOUtils.rm(folder);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

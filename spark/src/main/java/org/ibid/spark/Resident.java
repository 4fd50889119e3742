package org.ibid.spark;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.IOException;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.ibid.api.IbidException;
import org.ibid.core.corpus.IntLists;
import org.ibid.core.topic.Assignments;
import org.ibid.core.topic.Links;
import org.ibid.core.topic.Shard;
import org.ibid.core.topic.Spans;
import org.ibid.core.topic.TopicCounts;
import org.ibid.core.topic.TrainingData;
import org.ibid.engine.topic.training.Outline;
import org.ibid.engine.topic.training.PaperText;

/**
 * A shard in an executor's cache. It changes in place, since a copy would cost more than a sweep. It therefore counts
 * its changes: one that Spark has made again from its lineage, or has changed twice, does not pass for the real one.
 */
final class Resident {
    private final int index;
    private final Start start;

    /** For each stand-in of the outline, and for the end, its position among the words. */
    private final int[] positions;

    private Shard shard;
    private int changes;

    /** @param sweeps those of the checkpoint to start from, or zero for a random start */
    record Start(int topicCount, boolean exact, long seed, int sweeps, StoredAssignments.Run checkpoints)
            implements Serializable {
        Assignments assignments(TrainingData data, int index) throws IOException {
            return sweeps == 0
                    ? Assignments.random(data, topicCount, Shard.seed(seed, 0, index))
                    : checkpoints.read(sweeps, index);
        }
    }

    /** @param outline the papers' owners and links, with windows in the positions of their outlines */
    Resident(
            int index, List<PaperText> papers, Function<PaperText, Outline> outliner, TrainingData outline, Start start)
            throws IOException {
        this.index = index;
        this.start = start;
        IntLists words = IntLists.of(papers.stream().map(PaperText::words).toArray(int[][]::new));
        var places = new IntArrayList();
        for (int document = 0; document < papers.size(); document++) {
            for (int position : outliner.apply(papers.get(document)).positions()) {
                places.add(words.start(document) + position);
            }
        }
        places.add(words.valueCount());
        positions = places.toIntArray();
        Links links = outline.links();
        var data = new TrainingData(
                words,
                outline.vocabularySize(),
                outline.owners(),
                outline.ownerCount(),
                new Links(links.documents(), links.targets(), links.targetCount(), amongWords(links.windows())));
        shard = new Shard(data, start.assignments(data, index), start.topicCount, start.exact);
    }

    int index() {
        return index;
    }

    Shard shard() {
        return shard;
    }

    /** This shard, if it has had so many changes. */
    Resident after(int expected) {
        if (changes != expected) {
            throw new IbidException(
                    "The executors keep losing their shards. Give them more memory, or see their logs.");
        }
        return this;
    }

    /** As {@link #after}, for a task that makes the next change. */
    Resident changing(int expected) {
        after(expected).changes++;
        return this;
    }

    TopicCounts topicsOf(Spans outlined) {
        return shard.topicsOf(amongWords(outlined));
    }

    void replaceWindows(Spans outlined) {
        shard = new Shard(
                shard.data().withWindows(amongWords(outlined)), shard.assignments(), start.topicCount, start.exact);
    }

    private Spans amongWords(Spans outlined) {
        return new Spans(
                Arrays.stream(outlined.starts()).map(this::amongWords).toArray(),
                Arrays.stream(outlined.ends()).map(this::amongWords).toArray());
    }

    /** The links' own entries follow the words, in the outline as in the text. An empty window may lie before both. */
    private int amongWords(int entry) {
        int end = positions.length - 1;
        return positions[Math.clamp(entry, 0, end)] + Math.max(0, entry - end);
    }
}

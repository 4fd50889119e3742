package org.ibid.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.ibid.api.topic.ModelKind;
import org.ibid.api.topic.Window;
import org.ibid.core.corpus.IntLists;
import org.ibid.core.topic.Links;
import org.ibid.core.topic.Spans;
import org.ibid.core.topic.TrainingData;
import org.ibid.engine.topic.training.Outline;
import org.ibid.engine.topic.training.PaperText;
import org.ibid.engine.topic.training.Passage;
import org.junit.jupiter.api.Test;

class ResidentTest {
    @Test
    void windowsMoveFromTheOutlineToTheWordsAndAnEmptyOneStaysEmpty() throws IOException {
        List<Passage> sentences = List.of(new Passage(0, 2, 0, 0), new Passage(2, 5, 0, 0));
        var paper = new PaperText(0, new int[] {0, 1, 2, 1, 0}, sentences, new int[] {1, 2}, List.of());
        var links = new Links(new int[2], IntLists.of(new int[] {0}, new int[] {1}), 2, Spans.empty(2));
        var outline = new TrainingData(IntLists.of(new int[2]), 3, IntLists.of(new int[] {0}), 1, links);
        var resident = new Resident(
                0,
                List.of(paper),
                text -> Outline.of(text, ModelKind.ACT, Window.SENTENCE),
                outline,
                new Resident.Start(2, false, 1, 0, null));

        // The corpus's empty window at position 0 lies before the start of any later partition.
        resident.replaceWindows(new Spans(new int[] {1, -40}, new int[] {2, -40}));

        Spans windows = resident.shard().data().links().windows();
        assertThat(windows.starts()).containsExactly(2, 0);
        assertThat(windows.ends()).containsExactly(5, 0);
    }
}

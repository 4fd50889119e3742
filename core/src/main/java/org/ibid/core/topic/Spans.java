package org.ibid.core.topic;

import java.io.Serializable;
import java.util.Arrays;
import org.ibid.core.corpus.IntLists;

/** Stretches of text. Span {@code s} runs from token {@code starts[s]} up to, but not including, {@code ends[s]}. */
public record Spans(int[] starts, int[] ends) implements Serializable {
    public Spans {
        if (starts.length != ends.length) {
            throw new IllegalArgumentException("Each span needs a start and an end");
        }
    }

    /** So many spans with no tokens. */
    public static Spans empty(int count) {
        return new Spans(new int[count], new int[count]);
    }

    /** One span for each row. */
    public static Spans ofRows(IntLists lists) {
        int[] offsets = lists.offsets();
        return new Spans(Arrays.copyOf(offsets, lists.rowCount()), Arrays.copyOfRange(offsets, 1, offsets.length));
    }

    public int count() {
        return starts.length;
    }

    public int start(int span) {
        return starts[span];
    }

    public int end(int span) {
        return ends[span];
    }

    public boolean isEmpty(int span) {
        return ends[span] <= starts[span];
    }
}

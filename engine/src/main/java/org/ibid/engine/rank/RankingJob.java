package org.ibid.engine.rank;

import java.util.List;
import java.util.function.IntFunction;

/** One thing that Ibid ranks, such as related works, and how to make queries for it whose answers are known. */
public interface RankingJob {
    /** Names the job in results, and its default weights in the resource {@code NAME.properties} beside this class. */
    String name();

    /** The length of list at which the job is judged. */
    int depth();

    /**
     * Prepares to turn hidden papers into examples, none for a paper that does not suit. Features may draw on {@link
     * TimeSplit#past} alone, so not on the workspace's search index or topic model. Several threads call the function.
     */
    IntFunction<List<Example>> examples(TimeSplit split);
}

package org.ibid.api.related;

import java.util.List;
import org.ibid.api.RankedWork;
import org.ibid.api.WorkSummary;

/** The top lists of several methods for the same seeds. */
public record Comparison(List<WorkSummary> seeds, List<TopList> lists, List<String> warnings) {
    public Comparison {
        seeds = List.copyOf(seeds);
        lists = List.copyOf(lists);
        warnings = List.copyOf(warnings);
    }

    /**
     * One method's list.
     *
     * @param distances its K-min distance to each of the lists, from 0 (the same) to 1 (no work in common)
     */
    public record TopList(String method, List<RankedWork> results, List<Double> distances) {
        public TopList {
            results = List.copyOf(results);
            distances = List.copyOf(distances);
        }
    }
}

package org.ibid.api.related;

import java.util.List;
import org.ibid.api.RankedWork;
import org.ibid.api.WorkSummary;

/**
 * The answer to a {@link RelatedQuery}.
 *
 * @param results best first, without the seeds
 * @param seeds the seeds that were found
 * @param warnings one line for each seed that was not found, and for anything else that the user should know
 * @param seconds the time that this query took
 */
public record RelatedWorks(
        List<RankedWork> results, Method method, List<WorkSummary> seeds, List<String> warnings, double seconds) {
    public RelatedWorks {
        results = List.copyOf(results);
        seeds = List.copyOf(seeds);
        warnings = List.copyOf(warnings);
    }
}

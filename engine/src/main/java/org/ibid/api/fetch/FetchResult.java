package org.ibid.api.fetch;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;

/**
 * What a fetch brought into the workspace, and what it did not.
 *
 * @param source the name under which the papers are stored and can be removed, or empty if none arrived
 * @param seeds the workspace's ids for the named works that were found
 * @param notFound the named works that the service does not have
 * @param dangling the cited ids that the service no longer has, whose citations are left out
 * @param cutShort whether the budget ran out before the work did
 * @param cachedAnswers how many requests the cache answered
 * @param failures the requests that failed, each with what is missing as a result
 * @param warnings everything else that the user should know, in words
 */
public record FetchResult(
        String source,
        int papers,
        List<String> seeds,
        List<String> notFound,
        int dangling,
        boolean cutShort,
        int cachedAnswers,
        List<String> failures,
        List<String> warnings) {
    public FetchResult {
        seeds = List.copyOf(seeds);
        notFound = List.copyOf(notFound);
        failures = List.copyOf(failures);
        warnings = List.copyOf(warnings);
    }

    /** Whether every request was answered. If not, the same fetch goes on from where this one stopped. */
    @JsonProperty
    public boolean complete() {
        return failures.isEmpty();
    }
}

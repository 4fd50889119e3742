package org.ibid.api.catalog;

import java.util.List;
import org.ibid.api.RankedWork;

/** The works that match a query, best first, and the time that it took. */
public record SearchResults(String query, List<RankedWork> results, double seconds) {
    public SearchResults {
        results = List.copyOf(results);
    }
}

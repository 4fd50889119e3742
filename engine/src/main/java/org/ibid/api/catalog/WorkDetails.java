package org.ibid.api.catalog;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import org.ibid.api.PersonSummary;
import org.ibid.api.WorkSummary;

/**
 * All that the workspace knows about one work. Text that no source gave is empty.
 *
 * @param paper whether it was imported, and not only cited
 * @param people its authors, with their ids
 * @param referenceCount the number of works that it cites, of which the list may hold only the most cited
 * @param citers the papers that cite it, the most cited first
 * @param passages each place where those papers cite it
 */
public record WorkDetails(
        @JsonUnwrapped WorkSummary work,
        boolean paper,
        String volume,
        String page,
        List<PersonSummary> people,
        String abstractText,
        int referenceCount,
        List<WorkSummary> references,
        List<WorkSummary> citers,
        List<Passage> passages,
        List<String> warnings) {
    public WorkDetails {
        people = List.copyOf(people);
        references = List.copyOf(references);
        citers = List.copyOf(citers);
        passages = List.copyOf(passages);
        warnings = List.copyOf(warnings);
    }
}

package org.ibid.api.catalog;

import java.util.List;
import org.ibid.api.PersonSummary;
import org.ibid.api.WorkSummary;

/** The works and people that half-typed words may stand for, the best known first. */
public record Completions(List<WorkSummary> works, List<PersonSummary> people) {
    public Completions {
        works = List.copyOf(works);
        people = List.copyOf(people);
    }
}

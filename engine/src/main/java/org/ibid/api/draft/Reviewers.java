package org.ibid.api.draft;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.stream.Collectors;
import org.ibid.api.PersonSummary;
import org.ibid.api.WorkSummary;
import org.jspecify.annotations.Nullable;

/** People who could review a draft, best first. Its authors are never among them. */
public record Reviewers(DraftSummary draft, List<Reviewer> reviewers, List<String> warnings) {
    public Reviewers {
        reviewers = List.copyOf(reviewers);
        warnings = List.copyOf(warnings);
    }

    /** Those for whom no conflict was found, best first. Some of their checks may have lacked data. */
    public List<Reviewer> proposed() {
        return reviewers.stream().filter(reviewer -> !reviewer.hasConflict()).toList();
    }

    /** Those for whom a conflict was found, best first. */
    public List<Reviewer> flagged() {
        return reviewers.stream().filter(Reviewer::hasConflict).toList();
    }

    /**
     * One person.
     *
     * @param influence how many papers by other people cite their works
     * @param lastActive the year of their latest work, or null where none has a year
     * @param papers up to three of their works, nearest to the draft first
     * @param conflicts what was found and what could not be checked; empty only when every check ran and found nothing
     */
    public record Reviewer(
            @JsonUnwrapped PersonSummary person,
            double score,
            String reason,
            int influence,
            @Nullable Integer lastActive,
            List<String> institutions,
            List<WorkSummary> papers,
            List<Conflict> conflicts) {
        public Reviewer {
            institutions = List.copyOf(institutions);
            papers = List.copyOf(papers);
            conflicts = List.copyOf(conflicts);
        }

        private boolean hasConflict() {
            return conflicts.stream().anyMatch(conflict -> conflict.status() == Conflict.Status.FOUND);
        }

        /** The kinds of conflict that were found, or else "unknown" or "none found". */
        public String verdict() {
            String found = conflicts.stream()
                    .filter(conflict -> conflict.status() == Conflict.Status.FOUND)
                    .map(conflict -> conflict.kind().name())
                    .collect(Collectors.joining(", "));
            if (!found.isEmpty()) {
                return found;
            }
            return conflicts.isEmpty() ? "none found" : "unknown";
        }
    }
}

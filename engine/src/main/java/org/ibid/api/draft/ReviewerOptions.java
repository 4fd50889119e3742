package org.ibid.api.draft;

import static org.ibid.api.InvalidOptionException.require;

import java.util.List;

/**
 * Whom to look for as reviewers. A person is named as "Jane Doe", as "Doe, Jane" or by their id.
 *
 * @param top how many people to list, or 0 for all
 * @param authors the draft's authors, beside those that it names itself
 * @param blocked people to flag
 * @param coauthorYears for how many years a joint work counts as a conflict
 */
public record ReviewerOptions(int top, List<String> authors, List<String> blocked, int coauthorYears) {
    public static final ReviewerOptions DEFAULTS = new ReviewerOptions(20, List.of(), List.of(), 5);

    public ReviewerOptions {
        require(top >= 0, "The number of results must be 0 (all) or more.");
        require(coauthorYears >= 1, "A joint work must count as a conflict for 1 year or more.");
        authors = List.copyOf(authors);
        blocked = List.copyOf(blocked);
    }

    public ReviewerOptions withTop(int top) {
        return new ReviewerOptions(top, authors, blocked, coauthorYears);
    }

    public ReviewerOptions withAuthors(List<String> authors) {
        return new ReviewerOptions(top, authors, blocked, coauthorYears);
    }

    public ReviewerOptions withBlocked(List<String> blocked) {
        return new ReviewerOptions(top, authors, blocked, coauthorYears);
    }

    public ReviewerOptions withCoauthorYears(int coauthorYears) {
        return new ReviewerOptions(top, authors, blocked, coauthorYears);
    }
}

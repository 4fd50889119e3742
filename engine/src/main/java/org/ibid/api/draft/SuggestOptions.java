package org.ibid.api.draft;

import static org.ibid.api.InvalidOptionException.require;

import java.util.List;

/**
 * What to suggest for a draft.
 *
 * @param top how many works and how many authors to list, or 0 for all
 * @param authors the draft's authors, each as "Jane Doe", "Doe, Jane" or a person's id, beside those that it names itself
 * @param perSentence how many works to list at most for each sentence, or 0 to skip the sentences
 */
public record SuggestOptions(int top, List<String> authors, int perSentence) {
    public static final SuggestOptions DEFAULTS = new SuggestOptions(20, List.of(), 0);

    public SuggestOptions {
        require(top >= 0, "The number of results must be 0 (all) or more.");
        require(perSentence >= 0, "The number of works for each sentence must be 0 (none) or more.");
        authors = List.copyOf(authors);
    }

    public SuggestOptions withTop(int top) {
        return new SuggestOptions(top, authors, perSentence);
    }

    public SuggestOptions withAuthors(List<String> authors) {
        return new SuggestOptions(top, authors, perSentence);
    }

    public SuggestOptions withPerSentence(int perSentence) {
        return new SuggestOptions(top, authors, perSentence);
    }
}

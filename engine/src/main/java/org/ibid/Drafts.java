package org.ibid;

import org.ibid.api.IbidException;
import org.ibid.api.draft.Draft;
import org.ibid.api.draft.ReviewerOptions;
import org.ibid.api.draft.Reviewers;
import org.ibid.api.draft.SuggestOptions;
import org.ibid.api.draft.Suggestions;
import org.ibid.engine.rank.Rankers;
import org.ibid.engine.search.SearchIndexes;
import org.ibid.engine.store.Store;

/** Suggests citations and reviewers for a draft, which is never stored or sent anywhere. */
@SuppressWarnings({"unused", "DoNotCallSuggester"})
public final class Drafts {
    Drafts(Store store, SearchIndexes searchIndexes, Rankers rankers) {}

    /** The works and authors that a draft should cite and does not. */
    public Suggestions suggest(Draft draft, SuggestOptions options) {
        throw new IbidException("Suggestions are not built yet.");
    }

    /** People who know the draft's subject, with their conflicts of interest. */
    public Reviewers reviewers(Draft draft, ReviewerOptions options) {
        throw new IbidException("Reviewers are not built yet.");
    }
}

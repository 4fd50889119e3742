package org.ibid.api.draft;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What Ibid understood of a draft.
 *
 * @param id the draft's id where the workspace holds it already
 * @param references how many references it has
 * @param notFound those of them that the workspace lacks
 */
public record DraftSummary(
        String name,
        String title,
        List<String> authors,
        @Nullable String id,
        int references,
        List<String> notFound) {
    public DraftSummary {
        authors = List.copyOf(authors);
        notFound = List.copyOf(notFound);
    }
}

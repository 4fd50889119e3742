package org.ibid.api.draft;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import org.ibid.api.PersonSummary;
import org.ibid.api.RankedWork;
import org.ibid.api.WorkSummary;
import org.jspecify.annotations.Nullable;

/**
 * What a draft should cite and does not, best first.
 *
 * @param authors people who wrote neither the draft nor anything that it cites
 * @param sentences the sentences that have a suggestion, in the draft's order
 */
public record Suggestions(
        DraftSummary draft,
        List<RankedWork> works,
        List<Author> authors,
        List<Sentence> sentences,
        List<String> warnings) {
    public Suggestions {
        works = List.copyOf(works);
        authors = List.copyOf(authors);
        sentences = List.copyOf(sentences);
        warnings = List.copyOf(warnings);
    }

    /** A person to cite, with one line that says why. */
    public record Author(@JsonUnwrapped PersonSummary person, double score, String reason) {}

    /** One sentence of the draft and the works that it could cite. */
    public record Sentence(String text, List<Citation> works) {
        public Sentence {
            works = List.copyOf(works);
        }
    }

    /**
     * A work for one sentence.
     *
     * @param example null where no full text in the workspace cites the work in like words
     */
    public record Citation(
            @JsonUnwrapped RankedWork ranked, @Nullable Example example) {}

    /** A sentence in which another paper cites the work. */
    public record Example(String text, WorkSummary paper) {}
}

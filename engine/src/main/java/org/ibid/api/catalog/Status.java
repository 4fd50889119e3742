package org.ibid.api.catalog;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import org.ibid.api.source.Holdings;
import org.ibid.api.source.ImportedSource;

/**
 * The state of a workspace. One that does not exist yet has no papers and no sources.
 *
 * @param directory the absolute path of its folder
 * @param fictional whether it holds the generated sample
 * @param sources in order of name
 */
public record Status(
        @JsonUnwrapped Holdings holdings,
        String directory,
        boolean fictional,
        Model model,
        List<ImportedSource> sources) {
    public Status {
        sources = List.copyOf(sources);
    }

    /** The topic model, with a line about it for the user. */
    public record Model(ModelState state, String description) {}

    public enum ModelState {
        NONE,
        CURRENT,
        /** It was trained before the last change of the records, and still works. */
        STALE,
        /** It is damaged, or comes from a newer release. */
        UNREADABLE
    }
}

package org.ibid.api;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A work as lists show it. Text that no source gave is empty.
 *
 * @param authors each as "Family, Given"
 * @param citations how many papers of the workspace cite it
 */
public record WorkSummary(
        String id,
        String title,
        List<String> authors,
        @Nullable Integer year,
        String venue,
        String doi,
        int citations) {
    public WorkSummary {
        authors = List.copyOf(authors);
    }

    /** The authors in brief: "Doe", "Doe and Roe" or "Doe et al.". */
    public String byline() {
        return switch (authors.size()) {
            case 0 -> "";
            case 1 -> family(0);
            case 2 -> family(0) + " and " + family(1);
            default -> family(0) + " et al.";
        };
    }

    /** A short name for running text: "Doe et al. 2019", or the title where no author is known. */
    public String shortName() {
        if (authors.isEmpty()) {
            return title.isEmpty() ? id : title;
        }
        return year == null ? byline() : byline() + " " + year;
    }

    /** The web address of its DOI, for a work that has one. */
    public String doiUrl() {
        return "https://doi.org/"
                + URLEncoder.encode(doi, StandardCharsets.UTF_8).replace("%2F", "/");
    }

    private String family(int author) {
        return authors.get(author).split(",", 2)[0];
    }
}

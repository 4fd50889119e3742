package org.ibid.api.source;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;

/**
 * What a workspace holds, in counts.
 *
 * @param papers the imported works
 * @param works the papers and everything that they cite
 * @param authors the people who write or are cited
 * @param citations the distinct pairs of a paper and a work that it cites
 * @param mentions the markers in running text that lead to a work
 * @param warnings what the user should know about how the records were linked
 */
public record Holdings(
        int papers,
        int works,
        int authors,
        int citations,
        long mentions,
        Matching matching,
        Coverage papersWith,
        List<String> warnings) {
    public Holdings {
        warnings = List.copyOf(warnings);
    }

    /**
     * What linking made of the records.
     *
     * @param mergedRecords the records with a title that describe the same paper as another, not counting the first
     * @param references the items of all reference lists
     * @param emptyReferences those of them that say nothing about any work
     * @param internalCitations the citations whose cited work is a paper too
     * @param danglingMentions the markers that lead to no item of the reference list, or to the paper itself
     */
    public record Matching(
            long records,
            long mergedRecords,
            long references,
            long emptyReferences,
            long internalCitations,
            long danglingMentions) {}

    /** How many papers have each part. */
    public record Coverage(long title, long authors, long year, long abstractText, long references, long fullText) {}

    /** The features that depend on the input, and what rules each out. */
    @JsonProperty
    public List<Feature> features() {
        return List.of(
                feature(
                        "citation kernels and influence",
                        citations > 0,
                        "no paper has references. Export again with the cited references, or use 'ibid fetch'"),
                feature(
                        "topics and search",
                        papersWith.title() + papersWith.abstractText() + papersWith.fullText() > 0,
                        "no paper has a title or text. Import a table of papers beside the citations"),
                feature(
                        "text matching beyond titles",
                        papersWith.abstractText() + papersWith.fullText() > 0,
                        "no paper has an abstract. Export again with abstracts"),
                feature(
                        "author rankings and reviewers",
                        papersWith.authors() > 0,
                        "no paper has authors. Export again with authors"),
                feature(
                        "citing sentences",
                        mentions > 0,
                        "no paper has full text with citation markers. Import TEI, JATS or PDFs"),
                feature(
                        "trends and tests by year",
                        papersWith.year() > 0,
                        "no paper has a year. Export again with years"));
    }

    private static Feature feature(String name, boolean available, String remedy) {
        return new Feature(name, available, available ? "" : remedy);
    }
}

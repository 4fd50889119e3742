package org.ibid.formats;

import java.util.Comparator;

/** A name that a registry or the user gave to a work, in its scheme's one normal spelling. */
public record Identifier(Scheme scheme, String value) implements Comparable<Identifier> {
    private static final Comparator<Identifier> ORDER =
            Comparator.comparing(Identifier::scheme).thenComparing(Identifier::value);

    /** Who issued an identifier. Workspaces store these by name. */
    public enum Scheme {
        /** An id from the user's own table, kept exactly as typed. */
        USER,
        DOI,
        PMID,
        PMCID,
        ARXIV,
        OPENALEX,
        WOS,
        SCOPUS,
        LENS,
        DIMENSIONS
    }

    @Override
    public int compareTo(Identifier other) {
        return ORDER.compare(this, other);
    }
}

package org.ibid.api.fetch;

/** A source of papers on the web. */
public enum Service {
    /** Records and abstracts in every field, with the works that they cite and that cite them. */
    OPENALEX,
    /** The open full text of articles in the life sciences, with the sentences in which they cite. */
    EUROPEPMC
}

package org.ibid.formats.fields;

/** What a column, a tag or a BibTeX field can mean. */
public enum Field {
    ID,
    LABEL,
    TITLE,
    AUTHORS,
    /** Scopus's author ids or Ibid's own, in the order of the authors. */
    AUTHOR_IDS,
    /** Web of Science's "Name/ORCID" pairs. */
    ORCIDS,
    /** Addresses together with the names of their authors. */
    ADDRESSES,
    ABSTRACT,
    YEAR,
    VENUE,
    VOLUME,
    PAGES,
    DOI,
    PMID,
    PMCID,
    ARXIV,
    WOS,
    SCOPUS,
    LENS,
    DIMENSIONS,
    /** A URL or an accession number, which may spell an identifier. */
    LINK,
    REFERENCES
}

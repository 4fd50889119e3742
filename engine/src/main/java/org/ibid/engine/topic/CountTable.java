package org.ibid.engine.topic;

/** The tables of counts by topic that make up a model. */
public enum CountTable {
    /** The uses of each word of the vocabulary. */
    WORDS,
    /** The tokens of each work that is a paper. */
    PAPERS,
    /** The tokens that each person wrote. */
    WRITERS,
    /** The tokens that emit each citation, in the order of the corpus's references. */
    CITATIONS,
    /** The tokens that emit each work. */
    CITED_WORKS,
    /** Each person's credit for those tokens. */
    CITED_PEOPLE,
    /** The part of that credit which comes from their own papers. */
    SELF_CITED_PEOPLE
}

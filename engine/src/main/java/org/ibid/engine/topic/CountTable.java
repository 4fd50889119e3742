package org.ibid.engine.topic;

/** The tables of counts by topic that make up a model. */
public enum CountTable {
    /** The uses of each word of the vocabulary. */
    WORDS,
    /** The tokens of each work that is a paper. */
    PAPERS,
    /** The tokens that each person wrote. */
    WRITERS,
    /** Each topic's share in each citation, in the order of the corpus's references. */
    CITATIONS,
    /** The sum of those shares for each cited work. */
    CITED_WORKS,
    /** Each person's credit: their part of their works' sums or, where credit is sampled, the tokens that emit them. */
    CITED_PEOPLE,
    /** The part of that credit which comes from their own papers. */
    SELF_CITED_PEOPLE
}

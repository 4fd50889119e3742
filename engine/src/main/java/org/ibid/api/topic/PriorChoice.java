package org.ibid.api.topic;

/** Where the Dirichlet priors come from. */
public enum PriorChoice {
    /** Fitted to the corpus during training. */
    LEARNED,
    /** The values of Kataria et al.: 50/K for topics, and 0.01 for words and citations. */
    FIXED
}

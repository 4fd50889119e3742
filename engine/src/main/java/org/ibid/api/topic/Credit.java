package org.ibid.api.topic;

/** How the authors of a cited work divide the credit for a citation. */
public enum Credit {
    /** In equal parts. */
    SHARED,
    /** The sampler picks one author for each token, as in Kataria et al., so one author can take all. */
    SAMPLED
}

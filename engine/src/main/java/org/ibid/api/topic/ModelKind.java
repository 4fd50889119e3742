package org.ibid.api.topic;

/** The five topic models. They differ in who owns a token and in what it emits. */
public enum ModelKind {
    /** Latent Dirichlet allocation: a paper owns its words. */
    LDA,
    /** The author-topic model: one of a paper's authors owns each word. */
    ATM,
    /** Author link topic: as ATM, and each citation is a token of its own. */
    ALT,
    /** Citation author topic: as ACT, with the whole paper as every citation's window. */
    CAT,
    /** Author cite topic: as ATM, and a word in a citation's window emits the citation too. */
    ACT;

    /** Whether its tokens emit citations. */
    public boolean hasCitations() {
        return this != LDA && this != ATM;
    }
}

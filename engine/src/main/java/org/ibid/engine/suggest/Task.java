package org.ibid.engine.suggest;

import org.ibid.engine.rank.Weights;

/** Each thing that is ranked for a draft, with weights of its own. */
enum Task {
    /** Works, from a draft's words alone. */
    WORKS("works", 20),
    /** Works, where its authors are known too. */
    WORKS_WITH_AUTHORS("works-with-authors", 20),
    /** Works, where it cites some already. */
    WORKS_WITH_REFERENCES("works-with-references", 20),
    AUTHORS("authors", 10),
    SENTENCES("sentences", 10),
    REVIEWERS("reviewers", 10);

    private final String job;
    private final int depth;

    Task(String job, int depth) {
        this.job = job;
        this.depth = depth;
    }

    /** The task that ranks works with all that is known of a draft. */
    static Task worksFor(Query query) {
        if (query.cited().length > 0) {
            return WORKS_WITH_REFERENCES;
        }
        return query.authors().length > 0 ? WORKS_WITH_AUTHORS : WORKS;
    }

    String job() {
        return job;
    }

    /** The length of list at which it is judged. */
    int depth() {
        return depth;
    }

    Weights defaultWeights() {
        return Weights.defaults(job);
    }
}

package org.ibid.engine.suggest;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import org.ibid.api.draft.Suggestions;
import org.ibid.core.corpus.Ranking;
import org.ibid.core.graph.SparseVector;

/** What one sentence says about each work, given the sentences in which other papers cite it. */
final class SentenceMatch {
    private static final int NEAREST_SENTENCES = 100;
    private static final double SHARPNESS = 6;

    private final Library library;
    private final SentenceIndex index;
    private final TextMatch text;
    private final double[] likeness;
    private final Features features;

    /** Takes the ranking of works for the draft around the sentence, which is empty for a sentence on its own. */
    SentenceMatch(Library library, SentenceIndex index, Query sentence, Ranking forDraft) {
        this.library = library;
        this.index = index;
        text = new TextMatch(library, sentence);
        likeness = index.scores(sentence.summary(), sentence.itself());
        Ranking nearest = Scores.best(likeness, NEAREST_SENTENCES);
        SparseVector votes = Scores.votes(
                Scores.weights(nearest, SHARPNESS).map((voter, weight) -> weight / index.works(voter).length),
                index::works);
        SparseVector shares = Scores.weights(forDraft, 1);
        features = text.features()
                .shortlist(Scores.best(votes, 0))
                .add("sentences.votes", work -> Scores.log(votes.get(work), TextMatch.VOTE_FLOOR))
                .add("draft.share", work -> Scores.log(shares.get(work), 0.0005));
    }

    TextMatch text() {
        return text;
    }

    Features features() {
        return features;
    }

    /** Of the sentences that cite a work and share a word with this one, the most alike. */
    Optional<Suggestions.Example> example(int work) {
        return Arrays.stream(index.citing(work))
                .filter(sentence -> likeness[sentence] > 0)
                .boxed()
                .max(Comparator.comparingDouble(sentence -> likeness[sentence]))
                .map(sentence -> new Suggestions.Example(
                        index.text(sentence), library.literature().workSummary(index.paper(sentence))));
    }
}

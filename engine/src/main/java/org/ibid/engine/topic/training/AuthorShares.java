package org.ibid.engine.topic.training;

import org.ibid.core.corpus.Corpus;
import org.ibid.core.corpus.IntLists;
import org.ibid.engine.topic.Citations;
import org.ibid.engine.topic.TopicWeights;

/** Passes what a model says of works on to their authors. */
final class AuthorShares {
    private AuthorShares() {}

    /** For each person, the sum over their works of the work's row divided by its number of authors. */
    static TopicWeights split(TopicWeights works, Corpus corpus) {
        var people = new TopicWeights.Builder(works.topicCount());
        for (int person = 0; person < corpus.personCount(); person++) {
            for (int work : corpus.writings().row(person)) {
                people.add(works, work, 1.0 / corpus.authors().length(work));
            }
            people.endRow();
        }
        return people.build();
    }

    /**
     * The part of each person's credit that comes from their own papers.
     *
     * @param shared the {@link #split} of the citations, by which that part is judged also where credit was sampled
     */
    static TopicWeights fromSelfCitation(
            TopicWeights credit, TopicWeights shared, TopicWeights citations, Corpus corpus) {
        IntLists references = corpus.references();
        var people = new TopicWeights.Builder(credit.topicCount());
        for (int person = 0; person < corpus.personCount(); person++) {
            double[] own = new double[credit.topicCount()];
            for (int paper : corpus.writings().row(person)) {
                for (int citation = references.start(paper); citation < references.end(paper); citation++) {
                    int cited = references.value(citation);
                    if (Citations.wrote(corpus, person, cited)) {
                        citations.addRow(citation, 1.0 / corpus.authors().length(cited), own);
                    }
                }
            }
            for (int topic = 0; topic < own.length; topic++) {
                if (own[topic] > 0) {
                    people.add(
                            topic, credit.count(person, topic) * Math.min(1, own[topic] / shared.count(person, topic)));
                }
            }
            people.endRow();
        }
        return people.build();
    }
}

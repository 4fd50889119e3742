package org.ibid.engine.topic.report;

import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.ibid.api.RankedWork;
import org.ibid.api.topic.AuthorProfile;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.corpus.Ranking;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.literature.Person;
import org.ibid.engine.topic.CountTable;
import org.ibid.engine.topic.TopicModel;

/** Describes one person, by topic where there is a model. Every list holds the top so many, or all where that is 0. */
public final class AuthorReport {
    /** The papers, people and sentences that are shown for each topic. */
    private static final int EVIDENCE = 3;

    /** A smaller part of what someone writes or is cited for is mostly the sampler's noise. */
    private static final double LEAST_SHARE = 0.02;

    private final Literature literature;
    private final int person;
    private final int top;
    private final int[] works;
    private final CitationNetwork network;

    public AuthorReport(Literature literature, int person, int top) {
        this.literature = literature;
        this.person = person;
        this.top = top;
        works = literature.corpus().writings().row(person);
        network = new CitationNetwork(literature, person);
    }

    /** The profile, which lists as namesakes the other people whom the user may have meant. */
    public AuthorProfile profile(Optional<TopicModel> model, int[] namesakes) {
        Corpus corpus = literature.corpus();
        Person details = literature.person(person);
        double[] citations =
                Arrays.stream(works).mapToDouble(corpus.citers()::length).toArray();
        return new AuthorProfile(
                details.id(),
                details.name(),
                details.institutions(),
                (int) Arrays.stream(works).filter(corpus::isPaper).count(),
                works.length,
                network.citationCount(),
                network.selfCitation(),
                Arrays.stream(Ranking.top(works, citations, top).items())
                        .mapToObj(literature::workSummary)
                        .toList(),
                model.map(this::interests).orElse(List.of()),
                model.map(this::influences).orElse(List.of()),
                network.influencedBy(_ -> 1, top),
                network.influenced(_ -> 1, top),
                network.quotes(citation -> corpus.citers().length(citation.cited()), EVIDENCE),
                Arrays.stream(namesakes).mapToObj(literature::personSummary).toList(),
                model.map(TopicModel::warnings)
                        .orElse(
                                List.of(
                                        "There is no topic model yet. Run 'ibid train' to see interest and influence by topic.")));
    }

    private List<AuthorProfile.Interest> interests(TopicModel model) {
        return mainTopics(model, CountTable.WRITERS)
                .mapToObj(topic -> new AuthorProfile.Interest(
                        topic,
                        model.label(topic),
                        model.partOfTopic(CountTable.WRITERS, person, topic),
                        model.counts(CountTable.WRITERS).share(person, topic),
                        papersOn(model, topic),
                        network.influencedBy(sharesOf(model, topic), EVIDENCE)))
                .toList();
    }

    private List<AuthorProfile.Influence> influences(TopicModel model) {
        return mainTopics(model, CountTable.CITED_PEOPLE)
                .mapToObj(topic -> new AuthorProfile.Influence(
                        topic,
                        model.label(topic),
                        model.partOfTopic(CountTable.CITED_PEOPLE, person, topic),
                        model.selfCitation(person, topic),
                        network.citedWorks(sharesOf(model, topic), EVIDENCE),
                        network.influenced(sharesOf(model, topic), EVIDENCE),
                        network.quotes(sharesOf(model, topic), EVIDENCE)))
                .toList();
    }

    /** The topics that make up most of the person's row, in order of the person's part of each. */
    private IntStream mainTopics(TopicModel model, CountTable table) {
        double[] shares = TopicModel.normalised(model.counts(table).row(person));
        int[] largest = Ranking.top(shares, _ -> true, top).items();
        int[] main = Arrays.stream(largest)
                .filter(topic -> top == 0 || topic == largest[0] || shares[topic] >= LEAST_SHARE)
                .toArray();
        double[] scores = Arrays.stream(main)
                .mapToDouble(topic -> model.partOfTopic(table, person, topic))
                .toArray();
        return Arrays.stream(Ranking.top(main, scores, 0).items());
    }

    private List<RankedWork> papersOn(TopicModel model, int topic) {
        var shares = new Int2DoubleOpenHashMap();
        Arrays.stream(works)
                .forEach(
                        work -> shares.put(work, model.counts(CountTable.PAPERS).share(work, topic)));
        return Rankings.works(literature, Rankings.top(shares, EVIDENCE));
    }

    private static ToDoubleFunction<CitationNetwork.Citation> sharesOf(TopicModel model, int topic) {
        return citation -> model.citationShare(citation.number(), topic);
    }
}

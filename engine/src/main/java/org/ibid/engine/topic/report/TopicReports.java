package org.ibid.engine.topic.report;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ibid.api.PersonSummary;
import org.ibid.api.RankedWork;
import org.ibid.api.topic.ModelInfo;
import org.ibid.api.topic.Topic;
import org.ibid.api.topic.TopicDetails;
import org.ibid.api.topic.TopicOverview;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.corpus.Ranking;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.topic.CountTable;
import org.ibid.engine.topic.TopicModel;
import org.ibid.engine.topic.TopicWeights;

/** Describes the topics of a model. Every list holds the top so many, or all where that limit is 0. */
public final class TopicReports {
    /** How many of the most interested, and of the most influential, a topic's plot shows. */
    private static final int PLOTTED_AUTHORS = 40;

    /** A paper's share is taken as if it had this part of a usual paper's words on other topics, lest stubs lead. */
    private static final double STUB_PENALTY = 0.1;

    /** A year is stray with under this part of the busiest year's papers, unless it has as many as a full year. */
    private static final double STRAY_YEAR = 0.05;

    private static final int FULL_YEAR = 25;

    private final TopicModel model;
    private final Literature literature;
    private final int top;

    public TopicReports(TopicModel model, int top) {
        this.model = model;
        this.literature = model.literature();
        this.top = top;
    }

    public TopicOverview overview() {
        List<int[]> words = model.leaders(CountTable.WORDS, top);
        List<int[]> writers = model.leaders(CountTable.WRITERS, top);
        List<int[]> cited = model.leaders(CountTable.CITED_PEOPLE, top);
        Map<Integer, double[]> years = sharesByYear();
        List<Topic> topics = IntStream.range(0, model.topicCount())
                .mapToObj(topic -> describe(topic, words.get(topic), writers.get(topic), cited.get(topic), years))
                .toList();
        return new TopicOverview(model.header().info(), topics, model.warnings());
    }

    public TopicDetails details(int topic) {
        model.requireTopic(topic);
        Topic summary = describe(
                topic,
                leaders(CountTable.WORDS, topic, top).items(),
                leaders(CountTable.WRITERS, topic, top).items(),
                leaders(CountTable.CITED_PEOPLE, topic, top).items(),
                sharesByYear());
        return new TopicDetails(
                model.header().info(), summary, papers(topic), citedWorks(topic), standings(topic), model.warnings());
    }

    private Topic describe(int topic, int[] words, int[] writers, int[] cited, Map<Integer, double[]> years) {
        return new Topic(
                topic,
                model.label(topic),
                model.total(CountTable.WORDS, topic) / model.header().info().tokens(),
                model.header().coherence()[topic],
                Arrays.stream(words)
                        .mapToObj(word -> new Topic.Word(
                                model.words().get(word), model.partOfTopic(CountTable.WORDS, word, topic)))
                        .toList(),
                model.header().distinctiveWords().get(topic),
                Arrays.stream(writers)
                        .mapToObj(person -> interested(person, topic))
                        .toList(),
                Arrays.stream(cited)
                        .mapToObj(person -> influential(person, topic))
                        .toList(),
                years.entrySet().stream()
                        .map(year -> new Topic.YearShare(year.getKey(), year.getValue()[topic]))
                        .toList());
    }

    private Topic.Interested interested(int person, int topic) {
        PersonSummary who = literature.personSummary(person);
        return new Topic.Interested(
                who.id(),
                who.name(),
                model.partOfTopic(CountTable.WRITERS, person, topic),
                model.counts(CountTable.WRITERS).share(person, topic));
    }

    private Topic.Influential influential(int person, int topic) {
        PersonSummary who = literature.personSummary(person);
        return new Topic.Influential(
                who.id(),
                who.name(),
                model.partOfTopic(CountTable.CITED_PEOPLE, person, topic),
                model.selfCitation(person, topic));
    }

    private List<RankedWork> papers(int topic) {
        TopicWeights papers = model.counts(CountTable.PAPERS);
        ModelInfo info = model.header().info();
        double penalty = STUB_PENALTY * info.tokens() / info.papers();
        double[] shares = papers.column(topic);
        Arrays.setAll(shares, paper -> shares[paper] == 0 ? 0 : shares[paper] / (papers.rowTotal(paper) + penalty));
        return Rankings.works(literature, Ranking.top(shares, _ -> true, top));
    }

    private List<RankedWork> citedWorks(int topic) {
        return Rankings.works(literature, leaders(CountTable.CITED_WORKS, topic, top));
    }

    private List<TopicDetails.Standing> standings(int topic) {
        return Stream.of(CountTable.CITED_PEOPLE, CountTable.WRITERS)
                .flatMapToInt(table ->
                        Arrays.stream(leaders(table, topic, PLOTTED_AUTHORS).items()))
                .distinct()
                .mapToObj(person -> {
                    PersonSummary who = literature.personSummary(person);
                    return new TopicDetails.Standing(
                            who.id(),
                            who.name(),
                            model.partOfTopic(CountTable.WRITERS, person, topic),
                            model.partOfTopic(CountTable.CITED_PEOPLE, person, topic));
                })
                .toList();
    }

    private Ranking leaders(CountTable table, int topic, int limit) {
        return Ranking.top(model.counts(table).column(topic), _ -> true, limit);
    }

    /** For each year, the mean mixture of its papers. A stray year, such as a wrong date gives, is left out. */
    private Map<Integer, double[]> sharesByYear() {
        TopicWeights papers = model.counts(CountTable.PAPERS);
        Corpus corpus = literature.corpus();
        Map<Integer, double[]> years = new TreeMap<>();
        var paperCounts = new Int2IntOpenHashMap();
        for (int paper : corpus.papers().stream().toArray()) {
            int year = corpus.year(paper);
            if (year != Corpus.UNKNOWN_YEAR && papers.topics().length(paper) > 0) {
                papers.addRow(
                        paper,
                        1 / papers.rowTotal(paper),
                        years.computeIfAbsent(year, _ -> new double[model.topicCount()]));
                paperCounts.addTo(year, 1);
            }
        }
        double fewest = Math.min(
                FULL_YEAR, STRAY_YEAR * paperCounts.values().intStream().max().orElse(0));
        years.keySet().removeIf(year -> paperCounts.get(year.intValue()) < fewest);
        years.values().forEach(TopicModel::normalised);
        return years;
    }
}

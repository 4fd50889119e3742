package org.ibid.engine.topic.training;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.ibid.api.topic.Credit;
import org.ibid.api.topic.ModelInfo;
import org.ibid.api.topic.ModelKind;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.corpus.IntLists;
import org.ibid.core.corpus.Ranking;
import org.ibid.core.topic.Counts;
import org.ibid.core.topic.TopicCounts;
import org.ibid.core.topic.TrainingData;
import org.ibid.engine.topic.Citations;
import org.ibid.engine.topic.CountTable;
import org.ibid.engine.topic.ModelData;
import org.ibid.engine.topic.ModelHeader;
import org.ibid.engine.topic.TopicWeights;

/** The model that a fit amounts to: its counts in the literature's numbering, with the largest topic first. */
public final class FittedModel implements ModelData {
    private static final int COHERENCE_WORDS = 10;

    private final SamplerInput input;
    private final Corpus corpus;
    private final Fit fit;

    /** The chain's topics, the largest first. */
    private final int[] order;

    private final Map<CountTable, TopicWeights> tables = new EnumMap<>(CountTable.class);
    private final ModelHeader header;

    public FittedModel(SamplerInput input, Fit fit) {
        this.input = input;
        this.corpus = input.literature().corpus();
        this.fit = fit;
        Counts counts = fit.samples().counts();
        order = Ranking.top(
                        IntStream.range(0, input.options().topics()).toArray(),
                        counts.words().topicTotals(),
                        0)
                .items();
        tables.put(CountTable.WORDS, renumbered(counts.words()));
        TopicWeights links = renumbered(fit.samples().links());
        TopicWeights papers = papers(links);
        tables.put(CountTable.PAPERS, papers);
        tables.put(
                CountTable.WRITERS,
                input.options().model() == ModelKind.LDA
                        ? AuthorShares.split(papers, corpus)
                        : renumbered(counts.owners()).sumRows(input.owners().people()));
        addCitations(
                input.options().model().hasCitations()
                        ? links.sumRows(linksOfCitations())
                        : papers.sumRows(citingPapers()));
        header = describe();
    }

    @Override
    public ModelHeader header() {
        return header;
    }

    @Override
    public List<String> words() {
        return input.text().vocabulary();
    }

    @Override
    public List<String> workIds() {
        return IntStream.range(0, corpus.workCount())
                .mapToObj(work -> input.literature().work(work).id())
                .toList();
    }

    @Override
    public List<String> personIds() {
        return IntStream.range(0, corpus.personCount())
                .mapToObj(person -> input.literature().person(person).id())
                .toList();
    }

    @Override
    public IntLists references() {
        return corpus.references();
    }

    @Override
    public IntLists windows() {
        return input.windowsAsChars(fit.windows());
    }

    @Override
    public TopicWeights counts(CountTable table) {
        return Objects.requireNonNull(tables.get(table));
    }

    private TopicWeights renumbered(TopicCounts counts) {
        int[] numbers = new int[order.length];
        for (int rank = 0; rank < order.length; rank++) {
            numbers[order[rank]] = rank;
        }
        var table = new TopicWeights.Builder(order.length);
        for (int row = 0; row < counts.rowCount(); row++) {
            for (int entry = counts.start(row); entry < counts.end(row); entry++) {
                table.add(numbers[counts.topic(entry)], counts.mean(entry));
            }
            table.endRow();
        }
        return table.build();
    }

    /** A paper's tokens are its words and those of its links that have no window. */
    private TopicWeights papers(TopicWeights links) {
        TopicWeights documents = renumbered(fit.samples().documents());
        int[] works = input.text().papers();
        int[] linkDocuments = input.data().links().documents();
        var papers = new TopicWeights.Builder(order.length);
        int document = 0;
        int link = 0;
        for (int work = 0; work < corpus.workCount(); work++) {
            if (document < works.length && works[document] == work) {
                papers.add(documents, document, 1);
                for (; link < linkDocuments.length && linkDocuments[link] == document; link++) {
                    papers.add(links, link, fit.windows().isEmpty(link) ? 1 : 0);
                }
                document++;
            }
            papers.endRow();
        }
        return papers.build();
    }

    private IntLists linksOfCitations() {
        var citations = new IntLists.Builder();
        for (SamplerInput.Link link : input.links()) {
            citations.addRow(Citations.find(
                    corpus.references(),
                    input.text().documents().get(link.document()).work(),
                    link.work()));
        }
        return citations.build().transpose(corpus.citationCount());
    }

    /** In a model without citations, each takes the topics of the paper that makes it. */
    private IntLists citingPapers() {
        var papers = new IntLists.Builder();
        for (int paper = 0; paper < corpus.workCount(); paper++) {
            for (int left = corpus.references().length(paper); left > 0; left--) {
                papers.addRow(paper);
            }
        }
        return papers.build();
    }

    /** Each citation counts once, however many words its windows hold, so that full texts do not drown bare records. */
    private void addCitations(TopicWeights tokens) {
        TopicWeights citations = tokens.asShares();
        IntLists citationsOfWorks = new IntLists(
                        IntStream.rangeClosed(0, corpus.citationCount()).toArray(),
                        corpus.references().values())
                .transpose(corpus.workCount());
        TopicWeights works = citations.sumRows(citationsOfWorks);
        TopicWeights shared = AuthorShares.split(works, corpus);
        TopicWeights credit =
                input.options().model().hasCitations() && input.options().credit() == Credit.SAMPLED
                        ? renumbered(fit.samples().counts().cited())
                                .sumRows(input.targets().people())
                        : shared;
        tables.put(CountTable.CITATIONS, citations);
        tables.put(CountTable.CITED_WORKS, works);
        tables.put(CountTable.CITED_PEOPLE, credit);
        tables.put(CountTable.SELF_CITED_PEOPLE, AuthorShares.fromSelfCitation(credit, shared, citations, corpus));
    }

    private ModelHeader describe() {
        TrainingData data = input.data();
        TopicWeights words = counts(CountTable.WORDS);
        List<int[]> topWords =
                words.leaders(COHERENCE_WORDS).stream().map(Ranking::items).toList();
        Map<CountTable, IntLists> leaders = new EnumMap<>(CountTable.class);
        for (CountTable table : ModelHeader.RANKED) {
            leaders.put(
                    table,
                    IntLists.of(counts(table).leaders(ModelHeader.LEADERS).stream()
                            .map(Ranking::items)
                            .toArray(int[][]::new)));
        }
        var info = new ModelInfo(
                input.options().withIterations(fit.sweeps()),
                data.documentCount(),
                data.vocabularySize(),
                input.text().tokenCount(),
                fit.logLikelihood(),
                input.literature().fingerprint());
        return new ModelHeader(
                info,
                Arrays.stream(order)
                        .mapToDouble(topic -> fit.priors().alpha()[topic])
                        .toArray(),
                fit.priors().beta(),
                fit.priors().gamma(),
                DistinctiveWords.of(words, words()),
                input.venue()
                        .coherence(
                                input,
                                topWords,
                                Coherence.stride(
                                        data.documentCount(), input.text().tokenCount()))
                        .scores(),
                leaders);
    }
}

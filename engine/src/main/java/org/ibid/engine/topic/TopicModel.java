package org.ibid.engine.topic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ibid.api.NotFoundException;
import org.ibid.api.topic.ModelKind;
import org.ibid.core.concurrent.Lazy;
import org.ibid.core.corpus.IntLists;
import org.ibid.core.corpus.Ranking;
import org.ibid.core.topic.FoldIn;
import org.ibid.engine.literature.FullText;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.text.Span;
import org.ibid.engine.text.WordAnalyzer;

/**
 * A trained model in the numbering of one literature, which may have changed since. Any number of threads may read it,
 * and each table is loaded when it is first needed.
 *
 * <p>A mixture is a vector over the topics that sums to one.
 */
public final class TopicModel {
    /** The main topic of a work about which nothing is known. */
    public static final int NO_TOPIC = -1;

    private static final int MOST_FOLDED_AUTHORS = 20;

    private final Literature literature;
    private final ModelHeader header;
    private final Map<Integer, String> names;
    private final Lazy<List<String>> words;
    private final Lazy<IntLists> windows;
    private final Map<CountTable, Lazy<TopicWeights>> counts = new EnumMap<>(CountTable.class);
    private final Map<CountTable, Lazy<double[]>> totals = new EnumMap<>(CountTable.class);

    /** @param names the labels that the user gave to topics */
    public TopicModel(ModelData trained, Literature literature, Map<Integer, String> names) {
        this.literature = literature;
        this.header = trained.header();
        this.names = Map.copyOf(names);
        ModelTables data = isStale() ? new RenumberedModel(trained, literature) : trained;
        words = new Lazy<>(trained::words);
        windows = new Lazy<>(data::windows);
        for (CountTable table : CountTable.values()) {
            counts.put(table, new Lazy<>(() -> data.counts(table)));
            totals.put(table, new Lazy<>(() -> counts(table).topicTotals()));
        }
    }

    public Literature literature() {
        return literature;
    }

    public ModelHeader header() {
        return header;
    }

    public int topicCount() {
        return header.info().options().topics();
    }

    /** Refuses a number that is no topic's. */
    public int requireTopic(int topic) {
        if (topic < 0 || topic >= topicCount()) {
            throw new NotFoundException(
                    "There is no topic " + topic + ". The topics are 0 to " + (topicCount() - 1) + ".");
        }
        return topic;
    }

    /** The user's name for a topic, or else its three most distinctive words. */
    public String label(int topic) {
        return names.getOrDefault(topic, header.label(topic));
    }

    public boolean isStale() {
        return !header.info().fingerprint().equals(literature.fingerprint());
    }

    /** What a result that uses this model must tell the user. */
    public List<String> warnings() {
        return isStale()
                ? List.of("The topic model is stale: the workspace has changed since it was trained. Run 'ibid train'.")
                : List.of();
    }

    /** The vocabulary, in alphabetical order. */
    public List<String> words() {
        return words.get();
    }

    public TopicWeights counts(CountTable table) {
        return Objects.requireNonNull(counts.get(table)).get();
    }

    /** The sum of a table's column. */
    public double total(CountTable table, int topic) {
        return Objects.requireNonNull(totals.get(table)).get()[topic];
    }

    /** For each topic, the rows of a table with the highest counts, or all that have any where the limit is 0. */
    public List<int[]> leaders(CountTable table, int limit) {
        IntLists saved = header.leaders().get(table);
        if (saved == null || isStale() || limit == 0 || limit > ModelHeader.LEADERS) {
            return counts(table).leaders(limit).stream().map(Ranking::items).toList();
        }
        return IntStream.range(0, topicCount())
                .mapToObj(topic -> Arrays.copyOf(saved.row(topic), Math.min(limit, saved.length(topic))))
                .toList();
    }

    /** One row's part of a table's column: a person's interest among the writers, or influence among the cited. */
    public double partOfTopic(CountTable table, int row, int topic) {
        double count = counts(table).count(row, topic);
        return count == 0 ? 0 : count / total(table, topic);
    }

    /** The part of a person's influence in a topic that comes from their own papers. */
    public double selfCitation(int person, int topic) {
        double own = counts(CountTable.SELF_CITED_PEOPLE).count(person, topic);
        return own == 0 ? 0 : own / counts(CountTable.CITED_PEOPLE).count(person, topic);
    }

    /**
     * What a work is about: by its own tokens, else by those that cite it, else by folding in its title and abstract.
     * All zeros where nothing is known.
     */
    public double[] mixture(int work) {
        for (CountTable table : List.of(CountTable.PAPERS, CountTable.CITED_WORKS)) {
            if (counts(table).topics().length(work) > 0) {
                return normalised(counts(table).row(work));
            }
        }
        int[] known = knownWords(literature.work(work).title() + "\n" + literature.abstractText(work));
        return known.length == 0 ? new double[topicCount()] : foldIn(known, new int[0]);
    }

    /** The largest topic of a work's mixture, or {@link #NO_TOPIC}. */
    public int mainTopic(int work) {
        double[] mixture = mixture(work);
        int main = 0;
        for (int topic = 1; topic < mixture.length; topic++) {
            main = mixture[topic] > mixture[main] ? topic : main;
        }
        return mixture[main] > 0 ? main : NO_TOPIC;
    }

    /** The mixture of a new text, leaning on what its authors, if any, have written. The same text gives the same. */
    public double[] foldIn(String text, int... authors) {
        return foldIn(knownWords(text), authors);
    }

    /** The mean of the θ of a paper's owners, with the prior: the mixture in equations 10 and 12 of Kataria et al. */
    public double[] ownersMixture(int paper) {
        int[] authors = literature.corpus().authors().row(paper);
        if (authors.length == 0 || header.info().options().model() == ModelKind.LDA) {
            return normalised(withPrior(CountTable.PAPERS, paper));
        }
        double[] sums = new double[topicCount()];
        for (int author : authors) {
            double[] theta = normalised(withPrior(CountTable.WRITERS, author));
            Arrays.setAll(sums, topic -> sums[topic] + theta[topic]);
        }
        return normalised(sums);
    }

    /** P(work | mixture) for each work that is asked about. */
    public IntToDoubleFunction citedWorks(double[] mixture) {
        return emission(CountTable.CITED_WORKS, header.citationPrior(), mixture);
    }

    /** P(cited person | mixture) for each person who is asked about: equation 12 of Kataria et al. */
    public IntToDoubleFunction citedPeople(double[] mixture) {
        return emission(CountTable.CITED_PEOPLE, header.citationPrior(), mixture);
    }

    /** P(word | mixture) for each word of the vocabulary that is asked about: a factor of their equation 10. */
    public IntToDoubleFunction wordProbabilities(double[] mixture) {
        return emission(CountTable.WORDS, header.wordPrior(), mixture);
    }

    /** θ: the mixture of what a person wrote. All zeros for someone who is only cited. */
    public double[] theta(int person) {
        return normalised(counts(CountTable.WRITERS).row(person));
    }

    /**
     * A topic's share in a citation, given by its position in the corpus's references. For one that is newer than the
     * model it is the topic's share in the citations of that work.
     */
    public double citationShare(int citation, int topic) {
        TopicWeights citations = counts(CountTable.CITATIONS);
        return citations.topics().length(citation) > 0
                ? citations.share(citation, topic)
                : counts(CountTable.CITED_WORKS)
                        .share(literature.corpus().references().value(citation), topic);
    }

    /** The chars of a paper's full text that the model tied to a mention. Only ACT has windows. */
    public Optional<Span> window(int paper, FullText.Mention mention) {
        int[] offsets = windows.get().row(paper);
        for (int at = 0; at < offsets.length; at += 3) {
            if (offsets[at] == mention.start()) {
                return Optional.of(new Span(offsets[at + 1], offsets[at + 2]))
                        .filter(window -> !isStale()
                                || window.end()
                                        <= literature.fullText(paper).text().length());
            }
        }
        return Optional.empty();
    }

    /** Σₖ θₖ (nᵣₖ + prior) / (nₖ + rows · prior), for row r. */
    private IntToDoubleFunction emission(CountTable table, double prior, double[] mixture) {
        TopicWeights rows = counts(table);
        double[] weights = new double[topicCount()];
        Arrays.setAll(weights, topic -> mixture[topic] / (total(table, topic) + rows.rowCount() * prior));
        double unseen = prior * Arrays.stream(weights).sum();
        return row -> unseen + rows.dot(row, weights);
    }

    private int[] knownWords(String text) {
        return WordAnalyzer.PLAIN.words(text).stream()
                .mapToInt(word -> Collections.binarySearch(words(), word))
                .filter(word -> word >= 0)
                .toArray();
    }

    private double[] foldIn(int[] known, int[] authors) {
        List<double[]> owners = Arrays.stream(authors)
                .filter(author -> counts(CountTable.WRITERS).topics().length(author) > 0)
                .limit(MOST_FOLDED_AUTHORS)
                .mapToObj(author -> withPrior(CountTable.WRITERS, author))
                .collect(Collectors.toCollection(ArrayList::new));
        // One owner with no past lets the text be about something that its authors never wrote on.
        owners.add(header.topicPrior());
        return FoldIn.of(known, this::topicProbabilities, owners).text();
    }

    /** φ: a word's probability under each topic. */
    private double[] topicProbabilities(int word) {
        double[] phi = counts(CountTable.WORDS).row(word);
        double beta = header.wordPrior();
        Arrays.setAll(
                phi,
                topic -> (phi[topic] + beta)
                        / (total(CountTable.WORDS, topic) + header.info().vocabulary() * beta));
        return phi;
    }

    private double[] withPrior(CountTable table, int row) {
        double[] sums = header.topicPrior().clone();
        counts(table).addRow(row, 1, sums);
        return sums;
    }

    /** Scales counts in place to a sum of one, unless they are all zero. */
    public static double[] normalised(double[] counts) {
        double total = Arrays.stream(counts).sum();
        if (total > 0) {
            Arrays.setAll(counts, topic -> counts[topic] / total);
        }
        return counts;
    }
}

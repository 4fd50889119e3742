package org.ibid.core.topic;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.ibid.core.corpus.IntLists;

/** A Markov chain over the assignments of a corpus, which its caller drives sweep by sweep. Not thread-safe. */
public final class Chain {
    private final SamplerOptions options;
    private final Assignments state;
    private TrainingData data;
    private Priors priors;
    private int sweeps;
    private int[] linkOf = {};
    private int[][] words = {};
    private int[][] owners = {};
    private int[][] cited = {};
    private int[] wordTotals = {};
    private int[] ownerTotals = {};
    private int[] citedTotals = {};

    private Chain(TrainingData data, SamplerOptions options, ChainState from) {
        this.data = data;
        this.options = options;
        priors = from.priors();
        sweeps = from.sweeps();
        state = copy(from.assignments());
        replaceWindows(from.windows());
    }

    public static Chain start(TrainingData data, Priors priors, SamplerOptions options) {
        Assignments state = Assignments.blank(data.tokenCount() + data.links().count());
        SplittableRandom random = new SplittableRandom(options.seed());
        for (int i = 0; i < state.topics().length; i++) {
            state.topics()[i] = (char) random.nextInt(priors.topicCount());
        }
        return resume(data, options, new ChainState(0, priors, data.links().windows(), state));
    }

    public static Chain resume(TrainingData data, SamplerOptions options, ChainState state) {
        return new Chain(data, options, state);
    }

    public static long bytesNeeded(TrainingData data, int topicCount, int threads) {
        long rows =
                (long) data.vocabularySize() + data.ownerCount() + data.links().targetCount();
        return 20L * data.tokenCount() + 4 * rows * topicCount;
    }

    public void sweep() {
        SplittableRandom random = new SplittableRandom(options.seed() + 31L * ++sweeps);
        double[] weights = new double[priors.topicCount()];
        double alphaSum = priors.alphaSum();
        visit((token, document) -> {
            count(token, document, -1);
            int[] byline = data.owners().row(document);
            int[] targets =
                    linkOf[token] < 0 ? new int[0] : data.links().targets().row(linkOf[token]);
            Arrays.fill(weights, 0);
            for (int owner : byline) {
                double scale = 1 / (ownerTotals[owner] + alphaSum);
                for (int k = 0; k < weights.length; k++) {
                    weights[k] += (owners[owner][k] + priors.alpha()[k]) * scale;
                }
            }
            if (token < data.tokenCount()) {
                int[] row = words[data.words().value(token)];
                for (int k = 0; k < weights.length; k++) {
                    weights[k] *= (row[k] + priors.beta()) / (wordTotals[k] + words.length * priors.beta());
                }
            }
            for (int k = 0; k < weights.length && targets.length > 0; k++) {
                double sum = 0;
                for (int target : targets) {
                    sum += cited[target][k] + priors.gamma();
                }
                weights[k] *= sum / (citedTotals[k] + cited.length * priors.gamma());
            }
            int topic = draw(weights, random);
            state.topics()[token] = (char) topic;
            double[] choices = new double[byline.length];
            Arrays.setAll(
                    choices,
                    i -> (owners[byline[i]][topic] + priors.alpha()[topic]) / (ownerTotals[byline[i]] + alphaSum));
            state.owners()[token] = (char) draw(choices, random);
            choices = new double[targets.length];
            Arrays.setAll(choices, i -> cited[targets[i]][topic] + priors.gamma());
            state.targets()[token] = (char) draw(choices, random);
            count(token, document, 1);
        });
    }

    private static int draw(double[] weights, SplittableRandom random) {
        double rest = 0;
        for (double weight : weights) {
            rest += weight;
        }
        rest *= random.nextDouble();
        int choice = 0;
        while (choice < weights.length - 1 && rest >= weights[choice]) {
            rest -= weights[choice++];
        }
        return choice;
    }

    public int sweeps() {
        return sweeps;
    }

    public Priors priors() {
        return priors;
    }

    public Spans windows() {
        return data.links().windows();
    }

    /** The log-likelihood of equation 7, divided by the number of words. */
    public double logLikelihood() {
        return Dirichlet.logLikelihood(counts(), priors) / Math.max(1, data.tokenCount());
    }

    public void learnPriors() {
        priors = Dirichlet.learn(counts(), priors);
    }

    public Counts counts() {
        return new Counts(sparse(words), sparse(owners), sparse(cited));
    }

    public TopicCounts documentTopics() {
        return topicsOf(Spans.ofRows(data.words()));
    }

    public TopicCounts linkTopics() {
        Spans spans = new Spans(windows().starts().clone(), windows().ends().clone());
        for (int link = 0; link < spans.count(); link++) {
            if (spans.isEmpty(link)) {
                spans.starts()[link] = data.tokenCount() + link;
                spans.ends()[link] = data.tokenCount() + link + 1;
            }
        }
        return topicsOf(spans);
    }

    public TopicCounts topicsOf(Spans spans) {
        TopicCounts.Builder builder = new TopicCounts.Builder(priors.topicCount());
        for (int span = 0; span < spans.count(); span++) {
            for (int token = spans.start(span); token < spans.end(span); token++) {
                builder.add(state.topics()[token], 1);
            }
            builder.endRow();
        }
        return builder.build(1);
    }

    public void replaceWindows(Spans windows) {
        data = data.withWindows(windows);
        linkOf = new int[state.topics().length];
        Arrays.fill(linkOf, -1);
        int[] covering = new int[linkOf.length];
        SplittableRandom random = new SplittableRandom(0);
        for (int link = 0; link < windows.count(); link++) {
            for (int token = windows.start(link); token < windows.end(link); token++) {
                linkOf[token] = random.nextInt(++covering[token]) == 0 ? link : linkOf[token];
            }
            linkOf[data.tokenCount() + link] = windows.isEmpty(link) ? link : -1;
        }
        int topicCount = priors.topicCount();
        words = new int[data.vocabularySize()][topicCount];
        owners = new int[data.ownerCount()][topicCount];
        cited = new int[data.links().targetCount()][topicCount];
        wordTotals = new int[topicCount];
        ownerTotals = new int[data.ownerCount()];
        citedTotals = new int[topicCount];
        visit((token, document) -> count(token, document, 1));
    }

    public ChainState snapshot() {
        return new ChainState(sweeps, priors, windows(), copy(state));
    }

    private static Assignments copy(Assignments of) {
        return new Assignments(
                of.topics().clone(), of.owners().clone(), of.targets().clone());
    }

    private interface Visitor {
        void visit(int token, int document);
    }

    private void visit(Visitor visitor) {
        Links links = data.links();
        for (int document = 0; document < data.documentCount(); document++) {
            for (int token = data.words().start(document); token < data.words().end(document); token++) {
                visitor.visit(token, document);
            }
        }
        for (int link = 0; link < links.count(); link++) {
            if (windows().isEmpty(link)) {
                visitor.visit(data.tokenCount() + link, links.documents()[link]);
            }
        }
    }

    private void count(int token, int document, int change) {
        int topic = state.topics()[token];
        int owner = data.owners().value(data.owners().start(document) + state.owners()[token]);
        owners[owner][topic] += change;
        ownerTotals[owner] += change;
        if (token < data.tokenCount()) {
            words[data.words().value(token)][topic] += change;
            wordTotals[topic] += change;
        }
        int link = linkOf[token];
        if (link >= 0) {
            IntLists targets = data.links().targets();
            cited[targets.value(targets.start(link) + state.targets()[token] % targets.length(link))][topic] += change;
            citedTotals[topic] += change;
        }
    }

    private TopicCounts sparse(int[][] rows) {
        TopicCounts.Builder builder = new TopicCounts.Builder(priors.topicCount());
        for (int[] row : rows) {
            for (int topic = 0; topic < row.length; topic++) {
                builder.add(topic, row[topic]);
            }
            builder.endRow();
        }
        return builder.build(1);
    }
}

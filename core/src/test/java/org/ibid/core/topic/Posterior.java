package org.ibid.core.topic;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The posterior of a tiny corpus, found by trying every assignment with the chain rule of Pólya's urn. */
final class Posterior {
    /** A part of the joint probability, which can be left out to get a wrong posterior. */
    enum Term {
        OWNER_COUNT,
        OWNER_TOTAL,
        WORD_COUNT,
        WORD_TOTAL,
        CITED_COUNT,
        CITED_TOTAL
    }

    /** A token as the test means it. It has no word if that is −1, and no link if it has no targets. */
    record Token(int entry, int word, int[] owners, int... targets) {}

    private final List<Token> tokens;
    private final TrainingData data;
    private final Priors priors;
    private final List<Term> omitted;
    private final Assignments state;
    private final Averages averages;
    private final int[][] owners;
    private final int[][] words;
    private final int[][] cited;

    private Posterior(List<Token> tokens, TrainingData data, Priors priors, List<Term> omitted) {
        this.tokens = tokens;
        this.data = data;
        this.priors = priors;
        this.omitted = omitted;
        state = Assignments.blank(data.entryCount());
        averages = new Averages(tokens, priors.topicCount());
        owners = new int[data.ownerCount()][priors.topicCount()];
        words = new int[priors.topicCount()][data.vocabularySize()];
        cited = new int[priors.topicCount()][data.links().targetCount()];
    }

    static Averages of(List<Token> tokens, TrainingData data, Priors priors, Term... omitted) {
        var posterior = new Posterior(tokens, data, priors, List.of(omitted));
        posterior.enumerate(0, 1);
        return posterior.averages;
    }

    private void enumerate(int index, double probability) {
        if (index == tokens.size()) {
            averages.add(state, probability);
            return;
        }
        Token token = tokens.get(index);
        for (char topic = 0; topic < priors.topicCount(); topic++) {
            for (char owner = 0; owner < token.owners.length; owner++) {
                for (char target = 0; target < Math.max(1, token.targets.length); target++) {
                    state.topics()[token.entry] = topic;
                    state.owners()[token.entry] = owner;
                    state.targets()[token.entry] = target;
                    double next = probability * predictive(token, topic, owner, target);
                    count(token, topic, owner, target, 1);
                    enumerate(index + 1, next);
                    count(token, topic, owner, target, -1);
                }
            }
        }
    }

    private double predictive(Token token, int topic, int owner, int target) {
        int[] mixture = owners[token.owners[owner]];
        double probability = term(Term.OWNER_COUNT, mixture[topic] + priors.alpha()[topic])
                / term(Term.OWNER_TOTAL, Arrays.stream(mixture).sum() + priors.alphaSum());
        if (token.word >= 0) {
            probability *= term(Term.WORD_COUNT, words[topic][token.word] + priors.beta())
                    / term(Term.WORD_TOTAL, Arrays.stream(words[topic]).sum() + data.vocabularySize() * priors.beta());
        }
        if (token.targets.length > 0) {
            probability *= term(Term.CITED_COUNT, cited[topic][token.targets[target]] + priors.gamma())
                    / term(Term.CITED_TOTAL, Arrays.stream(cited[topic]).sum() + cited[topic].length * priors.gamma());
        }
        return probability;
    }

    private double term(Term term, double value) {
        return omitted.contains(term) ? 1 : value;
    }

    private void count(Token token, int topic, int owner, int target, int change) {
        owners[token.owners[owner]][topic] += change;
        if (token.word >= 0) {
            words[topic][token.word] += change;
        }
        if (token.targets.length > 0) {
            cited[topic][token.targets[target]] += change;
        }
    }

    /** How likely each token is to have each topic, and each pair to agree on topic, owner and target. */
    static final class Averages {
        private final List<Token> tokens;
        private final int topicCount;
        private final double[] sums;
        private double total;

        Averages(List<Token> tokens, int topicCount) {
            this.tokens = tokens;
            this.topicCount = topicCount;
            sums = new double[tokens.size() * (topicCount + 2 + 3 * tokens.size())];
        }

        void add(Assignments state, double weight) {
            total += weight;
            int at = 0;
            for (Token token : tokens) {
                int entry = token.entry;
                sums[at + state.topics()[entry]] += weight;
                at += topicCount;
                sums[at++] += weight * state.owners()[entry];
                sums[at++] += weight * state.targets()[entry];
                for (Token other : tokens) {
                    sums[at++] += state.topics()[entry] == state.topics()[other.entry] ? weight : 0;
                    sums[at++] += state.owners()[entry] == state.owners()[other.entry] ? weight : 0;
                    sums[at++] += state.targets()[entry] == state.targets()[other.entry] ? weight : 0;
                }
            }
        }

        double largestDifference(Averages other) {
            return IntStream.range(0, sums.length)
                    .mapToDouble(i -> Math.abs(sums[i] / total - other.sums[i] / other.total))
                    .max()
                    .orElseThrow();
        }
    }
}

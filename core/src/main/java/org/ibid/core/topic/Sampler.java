package org.ibid.core.topic;

import org.ibid.core.corpus.IntLists;
import org.ibid.core.topic.Schedule.Kind;

/**
 * The Gibbs updates (i) to (iii). With the token left out of the counts n, it takes topic k, owner x and target c with
 * probability proportional to
 *
 * <pre>
 *   n(x, k) + α(k)     n(w, k) + β     n(c, k) + γ
 *   -------------- · ------------- · -------------
 *     n(x) + Σα       words(k) + Vβ   cited(k) + Cγ
 * </pre>
 *
 * <p>A token with no word w lacks the second term, and one with no link lacks the third. The first term, summed over
 * the owners, and both denominators make one <em>factor</em> for a whole batch. The topic is first drawn as if all
 * sparse counts were zero. Each sparse row then adds its weight to the total, and takes the draw over with its share of
 * it. The owner is drawn last, given the topic.
 */
final class Sampler {
    private final Schedule schedule;
    private final Assignments state;
    private final IntLists targets;
    private final WordRows words;
    private final SparseRows cited;
    private final Byline byline;
    private final Kernel kernel;
    private final Lottery lottery;
    private final DenseDraw draws;
    private final float[] factor;
    private final int[] wordTotals;
    private final int[] citedTotals;
    private float beta;
    private float gamma;
    private float betaSum;
    private float gammaSum;

    /** Works on the assignments of the schedule's slots, in {@code state}, and on the counts in the given rows. */
    Sampler(TrainingData data, Schedule schedule, Assignments state, Tables tables, Kernel kernel) {
        this.schedule = schedule;
        this.state = state;
        this.kernel = kernel;
        targets = data.links().targets();
        words = tables.words;
        cited = tables.cited;
        wordTotals = tables.wordTotals;
        citedTotals = tables.citedTotals;
        byline = new Byline(data.owners(), tables.owners, tables.topicCount, schedule.largestBatch(), kernel);
        lottery = new Lottery(schedule.largestBatch());
        draws = new DenseDraw(tables.topicCount, schedule.largestBatch(), kernel);
        factor = new float[Kernel.width(tables.topicCount)];
    }

    void sweep(TrainingData data, Priors priors, long seed) {
        lottery.seed(seed);
        byline.setAlpha(priors.alpha());
        beta = Priors.asFloat(priors.beta());
        gamma = Priors.asFloat(priors.gamma());
        betaSum = beta * data.vocabularySize();
        gammaSum = gamma * data.links().targetCount();
        for (int document = 0; document < data.documentCount(); document++) {
            byline.open(document);
            for (int batch = schedule.firstBatch(document); batch < schedule.firstBatch(document + 1); batch++) {
                sample(schedule.kind(batch), schedule.start(batch), schedule.start(batch + 1));
            }
            byline.close();
        }
    }

    private void sample(Kind kind, int from, int to) {
        count(kind, from, to, -1);
        computeFactor(kind);
        if (kind.hasFrequentWord()) {
            draws.draw(words.dense, schedule.rows, from, to - from, beta, factor, lottery);
        } else {
            draws.drawAlike(words.dense, WordRows.BLANK, to - from, beta, factor, lottery);
        }
        switch (kind) {
            case FREQUENT_WORD -> {}
            case RARE_WORD -> weighRareWords(from, to);
            case FREQUENT_WORD_AND_TARGET, TARGET -> weighTargets(kind, from, to);
            case RARE_WORD_AND_TARGET -> weighRareWordsAndTargets(from, to);
        }
        keepTopics(from, to);
        byline.drawOwners(state, from, to, lottery);
        count(kind, from, to, 1);
    }

    /** Updates the dense counts. Sparse rows are updated token by token, since finding a topic in one is costly. */
    private void count(Kind kind, int from, int to, int change) {
        if (kind.hasFrequentWord()) {
            countInRows(from, to, change);
        }
        if (kind.hasWord()) {
            countInTotals(wordTotals, from, to, change);
        }
        if (kind.hasTarget()) {
            countInTotals(citedTotals, from, to, change);
        }
        byline.count(state, from, to, change);
    }

    private void countInRows(int from, int to, int change) {
        int[] dense = words.dense;
        int[] rows = schedule.rows;
        char[] topics = state.topics();
        for (int slot = from; slot < to; slot++) {
            dense[rows[slot] + topics[slot]] += change;
        }
    }

    private void countInTotals(int[] totals, int from, int to, int change) {
        char[] topics = state.topics();
        for (int slot = from; slot < to; slot++) {
            totals[topics[slot]] += change;
        }
    }

    private void computeFactor(Kind kind) {
        int mixture = byline.mix();
        if (kind.hasWord()) {
            kernel.divide(byline.sums, mixture, wordTotals, betaSum, factor);
            if (kind.hasTarget()) {
                kernel.divide(factor, 0, citedTotals, gammaSum, factor);
            }
        } else {
            kernel.divide(byline.sums, mixture, citedTotals, gammaSum, factor);
        }
    }

    private void weighRareWords(int from, int to) {
        for (int slot = from; slot < to; slot++) {
            int word = schedule.rows[slot];
            weighRareWord(slot, slot - from);
            words.sparse.move(word, state.topics()[slot], word, draws.topics[slot - from]);
        }
    }

    /** A token with no word is drawn as if it had a word with no counts, which scales all its weights alike, by β. */
    private void weighTargets(Kind kind, int from, int to) {
        for (int slot = from; slot < to; slot++) {
            int wordRow = kind.hasWord() ? schedule.rows[slot] : WordRows.BLANK;
            weighTargets(slot, slot - from, wordRow, draws.mass(slot - from));
        }
    }

    private void weighRareWordsAndTargets(int from, int to) {
        for (int slot = from; slot < to; slot++) {
            int word = schedule.rows[slot];
            int oldTopic = state.topics()[slot];
            float mass = weighRareWord(slot, slot - from);
            words.sparse.unpack(word, words.dense, WordRows.BLANK);
            words.dense[WordRows.BLANK + oldTopic]--;
            weighTargets(slot, slot - from, WordRows.BLANK, mass);
            words.sparse.erase(word, words.dense, WordRows.BLANK);
            words.sparse.move(word, oldTopic, word, draws.topics[slot - from]);
        }
    }

    /** Adds n(w, k) · factor(k) to the weights of the batch's token {@code i}, and returns their total. */
    private float weighRareWord(int slot, int i) {
        int word = schedule.rows[slot];
        float weight = words.sparse.weigh(word, state.topics()[slot], factor);
        float mass = draws.mass(i) + weight;
        float ticket = lottery.next() * mass;
        if (ticket < weight) {
            draws.topics[i] = words.sparse.topicAt(word, ticket);
        }
        return mass;
    }

    /** Adds n(c, k) · (n(w, k) + β) · factor(k) for each target c, and recounts the target that wins. */
    private void weighTargets(int slot, int i, int wordRow, float wordMass) {
        int first = targets.start(schedule.links[slot]);
        int choices = targets.length(schedule.links[slot]);
        int oldTopic = state.topics()[slot];
        int oldChoice = state.targets()[slot];
        int winner = choices == 1 ? 0 : (int) (lottery.next() * choices);
        float mass = wordMass * gamma * choices;
        for (int choice = 0; choice < choices; choice++) {
            int target = targets.value(first + choice);
            int own = choice == oldChoice ? oldTopic : SparseRows.NO_TOPIC;
            float weight = cited.weigh(target, own, factor, words.dense, wordRow, beta);
            mass += weight;
            float ticket = lottery.next() * mass;
            if (ticket < weight) {
                draws.topics[i] = cited.topicAt(target, ticket);
                winner = choice;
            }
        }
        cited.move(targets.value(first + oldChoice), oldTopic, targets.value(first + winner), draws.topics[i]);
        state.targets()[slot] = (char) winner;
    }

    private void keepTopics(int from, int to) {
        char[] topics = state.topics();
        for (int slot = from; slot < to; slot++) {
            topics[slot] = (char) draws.topics[slot - from];
        }
    }
}

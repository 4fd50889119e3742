package org.ibid.core.topic;

import org.ibid.core.corpus.IntLists;
import org.ibid.core.topic.Schedule.BatchVisitor;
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
 * the owners, and both denominators make one <em>factor</em> for a whole batch. The weights start as if all sparse
 * counts were zero. Each sparse row then adds its weight to the total, and takes the draw over with its share of it.
 * The owner is drawn last, given the topic.
 */
final class Sampler {
    /** In place of a topic: no sparse row has taken the draw over. */
    private static final int UNCLAIMED = -1;

    private static final int[] BLANK_ROW = {WordRows.BLANK};

    private final TrainingData data;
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

    /** The steps of a batch. Called through one interface they are compiled apart, which is faster than inlined. */
    private final BatchVisitor[] steps;

    private float beta;
    private float gamma;
    private float betaSum;
    private float gammaSum;

    /** Works on the assignments of the schedule's slots, in {@code state}, and on the counts in the given rows. */
    Sampler(TrainingData data, Schedule schedule, Assignments state, Tables tables, Kernel kernel) {
        this.data = data;
        this.schedule = schedule;
        this.state = state;
        this.kernel = kernel;
        targets = data.links().targets();
        words = tables.words;
        cited = tables.cited;
        wordTotals = tables.wordTotals;
        citedTotals = tables.citedTotals;
        byline = new Byline(data.owners(), tables.owners, tables.topicCount, schedule.largestBatch(), kernel);
        lottery = new Lottery(schedule.largestBatch(), kernel);
        draws = new DenseDraw(tables.topicCount, kernel, lottery);
        factor = new float[Kernel.width(tables.topicCount)];
        steps = new BatchVisitor[] {
            (kind, from, to) -> countDense(kind, from, to, -1),
            (kind, _, _) -> computeFactor(kind),
            this::drawFrequentWords,
            this::drawOthers,
            (_, from, to) -> byline.drawOwners(state, from, to, lottery),
            (kind, from, to) -> countDense(kind, from, to, 1)
        };
    }

    void sweep(Priors priors, long seed) {
        lottery.seed(seed);
        byline.setAlpha(priors.alpha());
        beta = Priors.asFloat(priors.beta());
        gamma = Priors.asFloat(priors.gamma());
        betaSum = beta * data.vocabularySize();
        gammaSum = gamma * data.links().targetCount();
        forEachBatch(this::sample);
    }

    /** Adds every token to the counts. */
    void countAll() {
        forEachBatch((kind, from, to) -> {
            countDense(kind, from, to, 1);
            for (int slot = from; slot < to; slot++) {
                if (kind.hasRareWord()) {
                    words.sparse.increment(schedule.rows[slot], state.topics()[slot]);
                }
                if (kind.hasTarget()) {
                    cited.increment(target(slot), state.topics()[slot]);
                }
            }
        });
    }

    private void forEachBatch(BatchVisitor visitor) {
        for (int document = 0; document < data.documentCount(); document++) {
            byline.open(document);
            schedule.forEachBatch(document, visitor);
            byline.close();
        }
    }

    private void sample(Kind kind, int from, int to) {
        for (BatchVisitor step : steps) {
            step.visit(kind, from, to);
        }
    }

    /**
     * Tokens leave and enter the dense counts by the batch, and the sparse ones one by one. Each token is read a turn
     * early: many servers let no read start until every earlier write knows its address.
     */
    private void countDense(Kind kind, int from, int to, int change) {
        boolean hasRow = kind.hasFrequentWord();
        boolean hasBoth = kind.hasWord() && kind.hasTarget();
        int[] totals = kind.hasWord() ? wordTotals : citedTotals;
        int topic = state.topics()[from];
        int ownerCell = byline.cell(state.owners()[from], topic);
        int wordCell = schedule.rows[from] + topic;
        for (int next = from + 1; next <= to; next++) {
            int nextTopic = state.topics()[next];
            int nextOwnerCell = byline.cell(state.owners()[next], nextTopic);
            int nextWordCell = schedule.rows[next] + nextTopic;
            byline.counts[ownerCell] += change;
            totals[topic] += change;
            if (hasRow) {
                words.dense[wordCell] += change;
            }
            if (hasBoth) {
                citedTotals[topic] += change;
            }
            topic = nextTopic;
            ownerCell = nextOwnerCell;
            wordCell = nextWordCell;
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

    private void drawFrequentWords(Kind kind, int from, int to) {
        for (int start = from; start < to && kind.hasFrequentWord(); start += draws.capacity()) {
            int count = Math.min(to - start, draws.capacity());
            draws.weigh(words.dense, schedule.rows, start, count, beta, factor);
            if (kind.hasTarget()) {
                drawTargets(start, start + count, true);
            } else {
                draws.drawAll(state.topics(), start, count);
            }
        }
    }

    /** A token with no word is weighed like a word with no counts, which scales all its weights alike, by β. */
    private void drawOthers(Kind kind, int from, int to) {
        if (!kind.hasFrequentWord()) {
            draws.weigh(words.dense, BLANK_ROW, 0, 1, beta, factor);
            if (kind.hasRareWord()) {
                drawRareWords(from, to, kind.hasTarget());
            } else {
                drawTargets(from, to, false);
            }
        }
    }

    /** Adds n(w, k) · factor(k) to each token's weights, and draws. */
    private void drawRareWords(int from, int to, boolean hasTarget) {
        SparseRows rows = words.sparse;
        for (int slot = from; slot < to; slot++) {
            rows.prefetch(schedule.rows[slot]);
        }
        for (int slot = from; slot < to; slot++) {
            int word = schedule.rows[slot];
            rows.decrement(word, state.topics()[slot]);
            float weight = rows.weigh(word, factor);
            float mass = draws.mass(0) + weight;
            float ticket = lottery.ticket(mass);
            int topic = ticket < weight ? rows.topicAt(word, ticket) : UNCLAIMED;
            if (hasTarget) {
                rows.unpack(word, words.dense, WordRows.BLANK);
                drawTarget(slot, 0, WordRows.BLANK, mass, topic);
                rows.erase(word, words.dense, WordRows.BLANK);
            } else {
                settle(slot, 0, topic);
            }
            rows.increment(word, state.topics()[slot]);
        }
    }

    private void drawTargets(int from, int to, boolean hasWord) {
        for (int slot = from; slot < to; slot++) {
            cited.prefetch(target(slot));
        }
        for (int slot = from; slot < to; slot++) {
            int weighed = hasWord ? slot - from : 0;
            drawTarget(slot, weighed, schedule.rows[slot], draws.mass(weighed), UNCLAIMED);
        }
    }

    /** Scales a word's weights by γ for each target c, adds n(c, k) · (n(w, k) + β) · factor(k) to them, and draws. */
    private void drawTarget(int slot, int weighed, int wordRow, float wordMass, int wordTopic) {
        int link = schedule.links[slot];
        int first = targets.start(link);
        int choices = targets.length(link);
        cited.decrement(target(slot), state.topics()[slot]);
        int winner = choices == 1 ? 0 : (int) lottery.ticket(choices);
        int topic = wordTopic;
        float mass = wordMass * gamma * choices;
        for (int choice = 0; choice < choices; choice++) {
            int target = targets.value(first + choice);
            float weight = cited.weigh(target, factor, words.dense, wordRow, beta);
            mass += weight;
            float ticket = lottery.ticket(mass);
            if (ticket < weight) {
                topic = cited.topicAt(target, ticket);
                winner = choice;
            }
        }
        settle(slot, weighed, topic);
        state.targets()[slot] = (char) winner;
        cited.increment(targets.value(first + winner), state.topics()[slot]);
    }

    /** Keeps the topic that a sparse row claimed, or else draws one from the dense row that was weighed for the slot. */
    private void settle(int slot, int weighed, int topic) {
        state.topics()[slot] = (char) (topic == UNCLAIMED ? draws.draw(weighed) : topic);
    }

    private int target(int slot) {
        return targets.value(targets.start(schedule.links[slot]) + state.targets()[slot]);
    }
}

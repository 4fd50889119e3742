package org.ibid.core.topic;

import java.util.SplittableRandom;
import org.ibid.core.topic.Schedule.Batch;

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
 * the owners, and the denominators make one <em>factor</em> for a whole batch. The topic is drawn first, and then the
 * owner and the target, given the topic.
 */
final class Sampler {
    private final Schedule schedule;
    private final Assignments state;
    private final Tables tables;
    private final LogTable words;
    private final Kernel kernel;
    private final Byline byline;
    private final Targets targets;
    private final Race race;
    private final float[] factor;
    private final short[] logFactor;

    /** The steps of a batch. Called through one interface they are compiled apart, which is faster than inlined. */
    private final Step[] steps = {
        batch -> countWords(batch, -1),
        batch -> countTargets(batch, -1),
        batch -> countOwners(batch, -1),
        this::computeFactor,
        this::drawWords,
        this::drawLinked,
        this::drawOwners,
        batch -> countWords(batch, 1),
        batch -> countTargets(batch, 1),
        batch -> countOwners(batch, 1)
    };

    private SplittableRandom random = new SplittableRandom(0);

    private interface Step {
        void take(Batch batch);
    }

    /** Works on the assignments of the schedule's slots, in {@code state}, and on the counts in the given tables. */
    Sampler(TrainingData data, Schedule schedule, Assignments state, Tables tables, Race race, Kernel kernel) {
        this.schedule = schedule;
        this.state = state;
        this.tables = tables;
        this.race = race;
        this.kernel = kernel;
        words = tables.words();
        byline = new Byline(data.owners(), state, tables.owners(), kernel);
        targets = new Targets(data.links().targets(), schedule, state, tables.cited(), kernel);
        factor = new float[words.layout.width()];
        logFactor = new short[factor.length];
    }

    void sweep(Priors priors, long seed) {
        random = new SplittableRandom(seed);
        race.restart(random);
        byline.setAlpha(priors.alpha());
        words.setPrior(Priors.asFloat(priors.beta()));
        tables.cited().setPrior(Priors.asFloat(priors.gamma()));
        forEachBatch(this::sample);
    }

    /** Adds every token to the counts. */
    void countAll() {
        forEachBatch(batch -> {
            countWords(batch, 1);
            countTargets(batch, 1);
            countOwners(batch, 1);
        });
    }

    private void forEachBatch(Step step) {
        for (int document = 0; document < schedule.batches().rowCount(); document++) {
            tables.open(document);
            byline.open(document);
            for (int index = 0; index < schedule.batchCount(document); index++) {
                step.take(schedule.batch(document, index));
            }
            tables.close(document);
        }
    }

    private void sample(Batch batch) {
        for (Step step : steps) {
            step.take(batch);
        }
    }

    private void countWords(Batch batch, int change) {
        words.count(schedule.wordRows(), state.topics(), batch.first(), batch.firstWordless(), change);
    }

    private void countTargets(Batch batch, int change) {
        targets.count(batch, change);
    }

    private void countOwners(Batch batch, int change) {
        byline.count(batch.first(), batch.end(), change);
    }

    private void computeFactor(Batch batch) {
        byline.mix();
        byline.divide(batch.first() < batch.firstWordless() ? words : tables.cited(), factor);
        kernel.logs(factor, logFactor);
    }

    private void drawWords(Batch batch) {
        if (batch.first() < batch.firstLinked()) {
            race.run(
                    words.logs,
                    schedule.wordRows(),
                    batch.first(),
                    logFactor,
                    state.topics(),
                    batch.first(),
                    batch.firstLinked());
        }
    }

    private void drawLinked(Batch batch) {
        if (batch.firstLinked() < batch.firstWordless()) {
            kernel.divide(factor, 0, tables.cited().cells, tables.cited().priorSum(), factor);
            kernel.logs(factor, logFactor);
            targets.drawTopics(batch, words, logFactor, race);
        } else if (batch.firstWordless() < batch.end()) {
            targets.drawTopics(batch, logFactor, race);
        }
        targets.drawTargets(batch, random);
    }

    private void drawOwners(Batch batch) {
        byline.drawOwners(batch.first(), batch.end(), random.nextLong());
    }
}

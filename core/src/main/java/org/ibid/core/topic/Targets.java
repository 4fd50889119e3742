package org.ibid.core.topic;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.ibid.core.corpus.IntLists;
import org.ibid.core.topic.Schedule.Batch;

/** The tokens that have a link. Their term of the update is Σ (n(c, k) + γ) over the link's targets c. */
final class Targets {
    private final IntLists choices;
    private final Schedule schedule;
    private final Assignments state;
    private final LogTable table;
    private final Kernel kernel;

    /** For each target of each link, where its row starts. */
    private final int[] places;

    /** For each slot that has a link, the row of the target that it has now. */
    private final int[] rows;

    /** Whether any link has several targets, as with sampled credit. */
    private final boolean areSampled;

    private final int[] summed;
    private final short[] summedLogs;

    /** A row of logarithms for each token of a batch, for terms that no table holds. They start at {@link #termRows}. */
    private final short[] terms;

    private final int[] termRows = new int[Planner.MAX_BATCH];

    Targets(IntLists choices, Schedule schedule, Assignments state, LogTable table, Kernel kernel) {
        this.choices = choices;
        this.schedule = schedule;
        this.state = state;
        this.table = table;
        this.kernel = kernel;
        places = table.layout.places();
        rows = new int[choices.rowCount() == 0 ? 0 : schedule.entries().length];
        schedule.forEachLinked((slot, link) -> rows[slot] = row(link, state.targets()[slot]));
        areSampled = choices.valueCount() > choices.rowCount();
        summed = new int[table.layout.width()];
        summedLogs = new short[summed.length];
        terms = new short[termRows.length * summed.length];
        Arrays.setAll(termRows, token -> token * summed.length);
    }

    /** Adds a batch to the counts, or takes it out. */
    void count(Batch batch, int change) {
        table.count(rows, state.topics(), batch.firstLinked(), batch.end(), change);
    }

    /** Draws the topics of the tokens that have a word as well. */
    void drawTopics(Batch batch, LogTable words, short[] factor, Race race) {
        for (int i = 0; i < batch.firstWordless() - batch.firstLinked(); i++) {
            int citing = batch.firstCiting() + i;
            short[] logs = areSampled ? logsOfSum(schedule.links()[citing]) : table.logs;
            int wordRow = schedule.wordRows()[batch.firstLinked() + i];
            kernel.addLogs(
                    words.logs,
                    wordRow,
                    logs,
                    areSampled ? 0 : rows[batch.firstLinked() + i],
                    terms,
                    termRows[i],
                    factor.length);
        }
        race.run(terms, termRows, 0, factor, state.topics(), batch.firstLinked(), batch.firstWordless());
    }

    /** Draws the topics of the tokens that have no word. */
    void drawTopics(Batch batch, short[] factor, Race race) {
        int firstCiting = batch.citing(batch.firstWordless());
        if (areSampled) {
            for (int i = 0; i < batch.end() - batch.firstWordless(); i++) {
                System.arraycopy(logsOfSum(schedule.links()[firstCiting + i]), 0, terms, termRows[i], factor.length);
            }
            race.run(terms, termRows, 0, factor, state.topics(), batch.firstWordless(), batch.end());
        } else {
            race.run(
                    table.logs,
                    rows,
                    batch.firstWordless(),
                    factor,
                    state.topics(),
                    batch.firstWordless(),
                    batch.end());
        }
    }

    private short[] logsOfSum(int link) {
        Arrays.fill(summed, 0);
        for (int choice = 0; choice < choices.length(link); choice++) {
            kernel.addRow(table.cells, row(link, choice), 1, summed);
        }
        kernel.logs(summed, 0, summed.length, table.prior() * choices.length(link), summedLogs);
        return summedLogs;
    }

    /** Draws each token's target given its topic. */
    void drawTargets(Batch batch, SplittableRandom random) {
        if (!areSampled) {
            return;
        }
        for (int slot = batch.firstLinked(); slot < batch.end(); slot++) {
            int link = schedule.links()[batch.citing(slot)];
            int choice = draw(link, state.topics()[slot], random.nextFloat());
            state.targets()[slot] = (char) choice;
            rows[slot] = row(link, choice);
        }
    }

    private int draw(int link, int topic, float uniform) {
        int last = choices.length(link) - 1;
        float mass = 0;
        for (int choice = 0; choice <= last; choice++) {
            mass += weight(link, choice, topic);
        }
        float ticket = uniform * mass;
        for (int choice = 0; choice < last; choice++) {
            ticket -= weight(link, choice, topic);
            if (ticket < 0) {
                return choice;
            }
        }
        return last;
    }

    private float weight(int link, int choice, int topic) {
        return table.cells[row(link, choice) + topic] + table.prior();
    }

    private int row(int link, int choice) {
        return places[choices.start(link) + choice];
    }
}

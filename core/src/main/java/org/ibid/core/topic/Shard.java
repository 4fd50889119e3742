package org.ibid.core.topic;

import java.util.SplittableRandom;

/**
 * Some documents and their assignments, on a thread or on another machine. A shard sweeps against the counts of the
 * whole corpus, and yields the changes that it made to them. Not thread-safe.
 *
 * <p>Its only state is its assignments, so a shard that is made again from them goes on exactly as the first would.
 */
public final class Shard {
    private final TrainingData data;
    private final Schedule schedule;
    private final Tables tables;
    private final Sampler sampler;

    /** By slot. */
    private final Assignments state;

    /**
     * Takes up the given assignments.
     *
     * @param data this shard's documents, with the words, owners and targets numbered as in the whole corpus
     * @param exact whether to draw one token at a time
     */
    public Shard(TrainingData data, Assignments assignments, int topicCount, boolean exact) {
        this(data, assignments, topicCount, exact, Kernel.fastest());
    }

    Shard(TrainingData data, Assignments assignments, int topicCount, boolean exact, Kernel kernel) {
        this.data = data;
        tables = Tables.of(data, topicCount, kernel);
        schedule = Planner.plan(data, tables.words().layout, exact);
        state = Assignments.blank(schedule.entries().length);
        for (int slot = 0; slot < schedule.entries().length; slot++) {
            state.topics()[slot] = assignments.topics()[schedule.entries()[slot]];
            state.owners()[slot] = assignments.owners()[schedule.entries()[slot]];
        }
        schedule.forEachLinked((slot, link) -> {
            // A new window may have given the token to a link with fewer targets.
            int choices = data.links().targets().length(link);
            state.targets()[slot] = (char) (assignments.targets()[schedule.entries()[slot]] % choices);
        });
        sampler = new Sampler(data, schedule, state, tables, new Race(topicCount, exact, kernel), kernel);
        sampler.countAll();
    }

    /** The seed of one shard's random numbers in one sweep. Sweep 0 is the random start. */
    public static long seed(long chainSeed, int sweep, int shard) {
        long stream = (long) sweep << Integer.SIZE | shard;
        return new SplittableRandom(new SplittableRandom(chainSeed).nextLong() + stream).nextLong();
    }

    public TrainingData data() {
        return data;
    }

    /**
     * Draws every token once.
     *
     * @param counts the sum of all shards' counts
     * @return what must be added to them
     */
    public Counts sweep(Counts counts, Priors priors, long seed) {
        tables.load(counts);
        sampler.sweep(priors, seed);
        return tables.changesFrom(counts);
    }

    /** Draws every token once, against the counts that are in the {@link #tables}. */
    void sweep(Priors priors, long seed) {
        sampler.sweep(priors, seed);
    }

    /** At first they hold the counts of this shard's own tokens. */
    Tables tables() {
        return tables;
    }

    /** The counts of this shard's own tokens, which replace those in its tables. */
    public Counts counts() {
        Counts none = Counts.zero(data, tables.topicCount());
        tables.load(none);
        sampler.countAll();
        return tables.changesFrom(none);
    }

    /** The topics of the tokens in each span. A span may also name a link's own entry in the {@link Assignments}. */
    public TopicCounts topicsOf(Spans spans) {
        char[] topics = byEntry(state.topics());
        TopicCounts.Builder builder = new TopicCounts.Builder(tables.topicCount(), spans.count());
        for (int span = 0; span < spans.count(); span++) {
            for (int entry = spans.start(span); entry < spans.end(span); entry++) {
                builder.add(topics[entry], 1);
            }
            builder.endRow();
        }
        return builder.build();
    }

    /** A copy of the assignments. */
    public Assignments assignments() {
        Assignments copy = new Assignments(byEntry(state.topics()), byEntry(state.owners()), byEntry(state.targets()));
        // Should a link lose its words to a new window, it starts from the topic and owner of one of them.
        schedule.forEachLinked((slot, link) -> {
            int entry = data.tokenCount() + link;
            copy.topics()[entry] = state.topics()[slot];
            copy.owners()[entry] = state.owners()[slot];
        });
        return copy;
    }

    private char[] byEntry(char[] bySlot) {
        char[] values = new char[data.entryCount()];
        for (int slot = 0; slot < schedule.entries().length; slot++) {
            values[schedule.entries()[slot]] = bySlot[slot];
        }
        return values;
    }
}

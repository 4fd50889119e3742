package org.ibid.core.topic;

import org.ibid.core.corpus.IntLists;

/** The owners of the document in hand. Their term of the update is Σ (n(x, k) + α(k)) / (n(x) + Σα) over the owners x. */
final class Byline {
    // Knuth's 64-bit linear congruential generator. Only its high bits are used, and a step is two instructions.
    private static final long MULTIPLIER = 6364136223846793005L;
    private static final long INCREMENT = 1442695040888963407L;

    private final IntLists owners;
    private final Assignments state;
    private final int[] counts;
    private final Kernel kernel;

    /** For each owner of each document, where its row starts in {@link #counts}. */
    private final int[] places;

    /** The same for the owners in hand. */
    private final int[] rows;

    private final float[] alpha;
    private float alphaSum;

    /** Row x is the sum of the mixtures of the owners before x. */
    private final float[] sums;

    /** The rows of {@link #sums} start at powers of two, so that a position tells its owner by a shift. */
    private final int shift;

    private final int[] positions = new int[Planner.MAX_BATCH];
    private final int[] tickets = new int[Planner.MAX_BATCH];
    private int size;

    Byline(IntLists owners, Assignments state, CountTable table, Kernel kernel) {
        this.owners = owners;
        this.state = state;
        this.kernel = kernel;
        counts = table.cells;
        places = table.layout.places();
        rows = new int[owners.longestLength()];
        alpha = new float[table.layout.width()];
        shift = Integer.SIZE - Integer.numberOfLeadingZeros(alpha.length - 1);
        sums = new float[(rows.length + 1) << shift];
    }

    void setAlpha(double[] values) {
        alphaSum = 0;
        for (int topic = 0; topic < values.length; topic++) {
            alpha[topic] = Priors.asFloat(values[topic]);
            alphaSum += alpha[topic];
        }
    }

    void open(int document) {
        size = owners.length(document);
        System.arraycopy(places, owners.start(document), rows, 0, size);
    }

    /** Adds the tokens in some slots to their owners' counts, or takes them out. */
    void count(int from, int to, int change) {
        int[] cells = counts;
        int[] starts = rows;
        char[] topics = state.topics();
        char[] chosen = state.owners();
        for (int slot = from; slot < to; slot++) {
            cells[starts[chosen[slot]] + topics[slot]] += change;
        }
    }

    /** Works out the term from the counts as they are now. */
    void mix() {
        for (int owner = 0; owner < size; owner++) {
            float scale = 1 / (kernel.total(counts, rows[owner], alpha.length) + alphaSum);
            kernel.addOwner(counts, rows[owner], alpha, scale, sums, owner << shift, (owner + 1) << shift);
        }
    }

    /** The term of the last {@link #mix}, divided by a table's totals with their prior. */
    void divide(LogTable table, float[] quotients) {
        kernel.divide(sums, size << shift, table.cells, table.priorSum(), quotients);
    }

    /** Draws the owners of the tokens in some slots, given their topics. The binary searches go step by step together. */
    void drawOwners(int from, int to, long seed) {
        if (size > 1) {
            drawTickets(from, to - from, seed);
            for (int left = size; left > 1; left -= left >> 1) {
                bisect((left >> 1) << shift, to - from);
            }
            char[] chosen = state.owners();
            for (int slot = from; slot < to; slot++) {
                chosen[slot] = (char) (positions[slot - from] >> shift);
            }
        }
    }

    private void drawTickets(int from, int count, long seed) {
        char[] topics = state.topics();
        int last = size << shift;
        long bits = seed;
        for (int i = 0; i < count; i++) {
            bits = bits * MULTIPLIER + INCREMENT;
            positions[i] = topics[from + i];
            tickets[i] = Float.floatToRawIntBits((int) (bits >>> 40) * 0x1p-24f * sums[last + topics[from + i]]);
        }
    }

    /** Floats that are not negative are ordered as their bits are, so a step needs no branch. */
    private void bisect(int jump, int count) {
        for (int i = 0; i < count; i++) {
            positions[i] += jump & (~(tickets[i] - Float.floatToRawIntBits(sums[positions[i] + jump])) >> 31);
        }
    }
}

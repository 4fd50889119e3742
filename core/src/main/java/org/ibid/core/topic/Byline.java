package org.ibid.core.topic;

import org.ibid.core.corpus.IntLists;

/** The owners of the document in hand, with their counts unpacked into dense rows. */
final class Byline {
    private final IntLists owners;
    private final SparseRows rows;
    private final Kernel kernel;
    private final float[] alpha;
    private float alphaSum;

    /** Rows start at powers of two, so that a position tells its owner by a shift. */
    private final int shift;

    final int[] counts;

    /** Row x is the sum of the mixtures of the owners before x. */
    final float[] sums;

    private final int[] positions;
    private int first;
    private int size;

    Byline(IntLists owners, SparseRows rows, int topicCount, int batchSize, Kernel kernel) {
        this.owners = owners;
        this.rows = rows;
        this.kernel = kernel;
        alpha = new float[Kernel.width(topicCount)];
        shift = Integer.SIZE - Integer.numberOfLeadingZeros(alpha.length - 1);
        int longest = 0;
        for (int document = 0; document < owners.rowCount(); document++) {
            longest = Math.max(longest, owners.length(document));
        }
        counts = new int[longest << shift];
        sums = new float[(longest + 1) << shift];
        positions = new int[Kernel.width(batchSize)];
    }

    void setAlpha(double[] values) {
        alphaSum = 0;
        for (int topic = 0; topic < values.length; topic++) {
            alpha[topic] = Priors.asFloat(values[topic]);
            alphaSum += alpha[topic];
        }
    }

    void open(int document) {
        first = owners.start(document);
        size = owners.length(document);
        for (int owner = 0; owner < size; owner++) {
            rows.unpack(owners.value(first + owner), counts, owner << shift);
        }
    }

    void close() {
        for (int owner = 0; owner < size; owner++) {
            rows.pack(owners.value(first + owner), counts, owner << shift);
        }
    }

    /** Where n(x, k) is in {@link #counts}. */
    int cell(int owner, int topic) {
        return (owner << shift) + topic;
    }

    /** Works out Σₓ (n(x, k) + α(k)) / (n(x) + Σα) for each topic k, and returns where it starts in {@link #sums}. */
    int mix() {
        for (int owner = 0; owner < size; owner++) {
            int total = kernel.total(counts, owner << shift, alpha.length);
            kernel.addOwner(counts, owner << shift, alpha, 1 / (total + alphaSum), sums, (owner + 1) << shift);
        }
        return size << shift;
    }

    /** Draws each token's owner given its topic, by the owner's term of the last {@link #mix}. */
    void drawOwners(Assignments state, int from, int to, Lottery lottery) {
        if (size > 1) {
            int stride = 1 << shift;
            for (int i = 0; i < to - from; i++) {
                positions[i] = stride + state.topics()[from + i];
            }
            lottery.drawAll(sums, size, stride, positions, to - from);
            for (int i = 0; i < to - from; i++) {
                state.owners()[from + i] = (char) ((positions[i] >> shift) - 1);
            }
        }
    }
}

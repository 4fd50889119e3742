package org.ibid.core.topic;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.ibid.core.corpus.IntLists;

/**
 * Makes a {@link Schedule}. The tokens of a batch leave the counts together and are drawn without seeing each other.
 * That is close to exact while a batch is a small part of its document, so batches shrink with the document, down to one
 * token. It also takes the tokens of each word and each target to be spread over the batches: taken out together, they
 * would lose the topic that they share.
 */
final class Planner {
    static final int MAX_BATCH = 256;
    private static final int MIN_BATCHES_A_DOCUMENT = 8;
    private static final int[] NONE = {};

    private final TrainingData data;
    private final int[] wordPlaces;
    private final int[] dealt;

    /** For each word, its place from the rarest to the commonest. */
    private final int[] ranks;

    /** The counting sort's tally for each rank or target, which is zero between sorts. */
    private final int[] tallies;

    private final int[] entries;
    private final int[] wordRows;
    private final IntArrayList links = new IntArrayList();
    private final IntLists.Builder batches = new IntLists.Builder();
    private int slot;

    private Planner(TrainingData data, RowLayout words) {
        this.data = data;
        wordPlaces = words.places();
        dealt = Dealer.deal(data);
        ranks = ranks(words);
        tallies = new int[Math.max(ranks.length, data.links().targetCount())];
        long wordless = Arrays.stream(dealt, data.tokenCount(), dealt.length)
                .filter(link -> link != Dealer.NO_LINK)
                .count();
        entries = new int[data.tokenCount() + (int) wordless];
        wordRows = new int[entries.length];
    }

    /** @param exact whether each token is a batch of its own */
    static Schedule plan(TrainingData data, RowLayout words, boolean exact) {
        var planner = new Planner(data, words);
        for (int document = 0; document < data.documentCount(); document++) {
            planner.plan(document, exact ? 1 : MAX_BATCH);
        }
        return new Schedule(planner.entries, planner.wordRows, planner.links.toIntArray(), planner.batches.build());
    }

    private static int[] ranks(RowLayout words) {
        int[] byRank = IntStream.range(0, words.rowCount()).toArray();
        IntArrays.stableSort(byRank, (a, b) -> Integer.compare(words.documents(a), words.documents(b)));
        int[] ranks = new int[byRank.length];
        for (int rank = 0; rank < ranks.length; rank++) {
            ranks[byRank[rank]] = rank;
        }
        return ranks;
    }

    private void plan(int document, int maxBatch) {
        IntLists words = data.words();
        int firstLink = data.tokenCount() + data.links().firstOf(document);
        int endLink = data.tokenCount() + data.links().firstOf(document + 1);
        int[] plain =
                sorted(select(words.start(document), words.end(document), false), token -> ranks[words.value(token)]);
        int[] linked = sorted(select(words.start(document), words.end(document), true), this::firstTarget);
        int[] wordless = sorted(select(firstLink, endLink, true), this::firstTarget);
        int batchSize = Math.clamp((words.length(document) + wordless.length) / MIN_BATCHES_A_DOCUMENT, 1, maxBatch);
        deal(plain, linked, NONE, batchSize);
        deal(NONE, NONE, wordless, batchSize);
        batches.endRow();
    }

    /** Deals tokens in turn to as few batches as hold them. */
    private void deal(int[] plain, int[] linked, int[] wordless, int batchSize) {
        int count = Math.ceilDiv(plain.length + linked.length + wordless.length, batchSize);
        for (int batch = 0; batch < count; batch++) {
            batches.add(slot);
            placeEvery(plain, batch, count);
            batches.add(slot);
            batches.add(links.size());
            placeEvery(linked, Math.floorMod(batch - plain.length, count), count);
            batches.add(slot);
            placeEvery(wordless, batch, count);
            batches.add(slot);
        }
    }

    private void placeEvery(int[] tokens, int first, int step) {
        for (int i = first; i < tokens.length; i += step) {
            int entry = tokens[i];
            entries[slot] = entry;
            if (entry < wordPlaces.length) {
                wordRows[slot] = wordPlaces[entry];
            }
            if (dealt[entry] != Dealer.NO_LINK) {
                links.add(dealt[entry]);
            }
            slot++;
        }
    }

    private int[] select(int from, int to, boolean linked) {
        int[] selected = new int[to - from];
        int count = 0;
        for (int entry = from; entry < to; entry++) {
            if ((dealt[entry] != Dealer.NO_LINK) == linked) {
                selected[count++] = entry;
            }
        }
        return Arrays.copyOf(selected, count);
    }

    private int firstTarget(int entry) {
        IntLists targets = data.links().targets();
        return targets.value(targets.start(dealt[entry]));
    }

    /** A counting sort, which compares only the distinct keys. */
    private int[] sorted(int[] tokens, IntUnaryOperator keyOf) {
        int[] keys = new int[tokens.length];
        int[] distinct = new int[tokens.length];
        int count = 0;
        for (int i = 0; i < keys.length; i++) {
            keys[i] = keyOf.applyAsInt(tokens[i]);
            if (tallies[keys[i]]++ == 0) {
                distinct[count++] = keys[i];
            }
        }
        Arrays.sort(distinct, 0, count);
        for (int i = 1; i < count; i++) {
            tallies[distinct[i]] += tallies[distinct[i - 1]];
        }
        int[] sorted = new int[keys.length];
        for (int i = 0; i < keys.length; i++) {
            sorted[--tallies[keys[i]]] = tokens[i];
        }
        for (int i = 0; i < count; i++) {
            tallies[distinct[i]] = 0;
        }
        return sorted;
    }
}

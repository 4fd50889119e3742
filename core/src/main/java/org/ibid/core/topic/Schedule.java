package org.ibid.core.topic;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * The order in which a shard visits its tokens: document by document, in batches of one {@link Kind}. A token's place
 * in this order is its slot.
 *
 * <p>The tokens of a batch leave the dense counts together and are drawn without seeing each other. That is close to
 * exact while a batch is a small part of its document, so batches shrink with the document, down to one token. It also
 * takes each word's tokens to be spread over the batches: taken out together, they would lose the topic that they share.
 */
final class Schedule {
    private static final int MAX_BATCH = 256;
    private static final int MIN_BATCHES_A_DOCUMENT = 8;
    private static final int MIN_RUNS_A_BATCH = 8;

    /** What a token emits. */
    enum Kind {
        FREQUENT_WORD,
        RARE_WORD,
        FREQUENT_WORD_AND_TARGET,
        RARE_WORD_AND_TARGET,
        TARGET;

        boolean hasFrequentWord() {
            return this == FREQUENT_WORD || this == FREQUENT_WORD_AND_TARGET;
        }

        boolean hasRareWord() {
            return this == RARE_WORD || this == RARE_WORD_AND_TARGET;
        }

        boolean hasWord() {
            return this != TARGET;
        }

        boolean hasTarget() {
            return this != FREQUENT_WORD && this != RARE_WORD;
        }
    }

    /** For each slot, its entry in the {@link Assignments}. */
    final int[] entries;

    /**
     * For each slot, the start of its word's dense row, the word itself if it is rare, or else the blank row. A spare
     * slot at the end lets loops read one ahead.
     */
    final int[] rows;

    /** For each slot, its link if it has one. */
    final int[] links;

    private final int[] firstBatches;
    private final IntArrayList batchStarts = IntArrayList.of(0);
    private final List<Kind> kinds = new ArrayList<>();
    private int largestBatch = 1;

    Schedule(TrainingData data, WordRows words, boolean exact) {
        int[] dealt = Dealer.deal(data);
        int slots = data.tokenCount()
                + (int) Arrays.stream(dealt, data.tokenCount(), dealt.length)
                        .filter(link -> link != Dealer.NO_LINK)
                        .count();
        entries = new int[slots];
        rows = new int[slots + 1];
        links = new int[data.links().count() == 0 ? 0 : slots];
        firstBatches = new int[data.documentCount() + 1];
        Planner planner = new Planner(data, words, dealt);
        for (int document = 0; document < data.documentCount(); document++) {
            planner.plan(document, exact ? 1 : MAX_BATCH);
            firstBatches[document + 1] = kinds.size();
        }
    }

    /** Takes the slots {@code from} up to, but not including, {@code to}. */
    interface BatchVisitor {
        void visit(Kind kind, int from, int to);
    }

    void forEachBatch(int document, BatchVisitor visitor) {
        for (int batch = firstBatches[document]; batch < firstBatches[document + 1]; batch++) {
            visitor.visit(kinds.get(batch), batchStarts.getInt(batch), batchStarts.getInt(batch + 1));
        }
    }

    /** Visits each slot that has a link. */
    void forEachLinked(IntConsumer visitor) {
        for (int batch = 0; batch < kinds.size(); batch++) {
            if (kinds.get(batch).hasTarget()) {
                IntStream.range(batchStarts.getInt(batch), batchStarts.getInt(batch + 1))
                        .forEach(visitor);
            }
        }
    }

    int largestBatch() {
        return largestBatch;
    }

    /** Fills the slots of one document after another. */
    private final class Planner {
        private final TrainingData data;
        private final WordRows words;
        private final int[] dealt;

        /** For each kind, its tokens as a key in the high half, which is the link or else the word, and the entry. */
        private final Map<Kind, LongArrayList> tokens = new EnumMap<>(Kind.class);

        private final IntArrayList runStarts = new IntArrayList();

        /** For each key, zero between uses. */
        private final int[] places;

        private int slot;

        Planner(TrainingData data, WordRows words, int[] dealt) {
            this.data = data;
            this.words = words;
            this.dealt = dealt;
            places = new int[Math.max(data.vocabularySize(), data.links().count())];
        }

        void plan(int document, int maxBatch) {
            collect(document);
            int length = tokens.values().stream().mapToInt(LongArrayList::size).sum();
            int batchSize = Math.clamp(length / MIN_BATCHES_A_DOCUMENT, 1, maxBatch);
            for (Kind kind : Kind.values()) {
                LongArrayList ofKind = tokensOf(kind);
                group(ofKind);
                cutRuns(ofKind, kind.hasTarget() ? Math.ceilDiv(batchSize, MIN_RUNS_A_BATCH) : 1);
                dealRuns(kind, ofKind, Math.ceilDiv(ofKind.size(), batchSize));
                ofKind.clear();
            }
        }

        private LongArrayList tokensOf(Kind kind) {
            return tokens.computeIfAbsent(kind, _ -> new LongArrayList());
        }

        private void collect(int document) {
            for (int token = data.words().start(document); token < data.words().end(document); token++) {
                int word = data.words().value(token);
                Kind kind;
                if (dealt[token] == Dealer.NO_LINK) {
                    kind = words.isDense(word) ? Kind.FREQUENT_WORD : Kind.RARE_WORD;
                } else {
                    kind = words.isDense(word) ? Kind.FREQUENT_WORD_AND_TARGET : Kind.RARE_WORD_AND_TARGET;
                }
                long key = kind.hasTarget() ? dealt[token] : word;
                tokensOf(kind).add(key << Integer.SIZE | token);
            }
            int end = data.tokenCount() + data.links().firstOf(document + 1);
            for (int entry = data.tokenCount() + data.links().firstOf(document); entry < end; entry++) {
                if (dealt[entry] != Dealer.NO_LINK) {
                    tokensOf(Kind.TARGET).add((long) dealt[entry] << Integer.SIZE | entry);
                }
            }
        }

        /** Brings the tokens of each key together, by counting, which takes a fraction of the time of a sort. */
        private void group(LongArrayList list) {
            long[] scattered = list.toLongArray();
            for (long token : scattered) {
                places[key(token)]--;
            }
            int next = 0;
            for (long token : scattered) {
                int key = key(token);
                if (places[key] < 0) {
                    int count = -places[key];
                    places[key] = next;
                    next += count;
                }
                list.set(places[key]++, token);
            }
            for (long token : scattered) {
                places[key(token)] = 0;
            }
        }

        /** A run is what stays together: a few tokens of one link, whose row is sparse, or else a single token. */
        private void cutRuns(LongArrayList grouped, int longest) {
            runStarts.clear();
            int room = 0;
            for (int i = 0; i < grouped.size(); i++) {
                if (--room <= 0 || key(grouped.getLong(i)) != key(grouped.getLong(i - 1))) {
                    runStarts.add(i);
                    room = longest;
                }
            }
            runStarts.add(grouped.size());
        }

        /** Deals the runs in turn, which spreads each word over the batches. */
        private void dealRuns(Kind kind, LongArrayList grouped, int batches) {
            for (int batch = 0; batch < batches; batch++) {
                int start = slot;
                for (int run = batch; run < runStarts.size() - 1; run += batches) {
                    for (int i = runStarts.getInt(run); i < runStarts.getInt(run + 1); i++) {
                        place(kind, (int) grouped.getLong(i));
                    }
                }
                batchStarts.add(slot);
                kinds.add(kind);
                largestBatch = Math.max(largestBatch, slot - start);
            }
        }

        private void place(Kind kind, int entry) {
            entries[slot] = entry;
            if (kind.hasWord()) {
                int word = data.words().value(entry);
                rows[slot] = kind.hasFrequentWord() ? words.denseStart(word) : word;
            }
            if (kind.hasTarget()) {
                links[slot] = dealt[entry];
            }
            slot++;
        }

        private static int key(long token) {
            return (int) (token >>> Integer.SIZE);
        }
    }
}

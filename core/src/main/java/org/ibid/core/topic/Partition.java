package org.ibid.core.topic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToLongFunction;
import org.ibid.core.corpus.IntLists;

/** The consecutive documents that go to one {@link Shard}, and the way between their positions and the corpus's. */
public final class Partition {
    private final TrainingData corpus;
    private final int firstDocument;
    private final int endDocument;
    private final int firstToken;
    private final int tokenCount;
    private final int firstLink;
    private final int linkCount;

    private Partition(TrainingData corpus, int firstDocument, int endDocument) {
        this.corpus = corpus;
        this.firstDocument = firstDocument;
        this.endDocument = endDocument;
        firstToken = corpus.words().start(firstDocument);
        tokenCount = corpus.words().start(endDocument) - firstToken;
        firstLink = corpus.links().firstOf(firstDocument);
        linkCount = corpus.links().firstOf(endDocument) - firstLink;
    }

    /** Cuts a corpus into at most so many parts of about equal work. The cuts do not depend on the windows. */
    public static List<Partition> split(TrainingData corpus, int parts) {
        return split(corpus, parts, corpus.words()::start);
    }

    /** The same for the outline of a corpus, given how many tokens the corpus has before each document. */
    public static List<Partition> split(TrainingData corpus, int parts, IntToLongFunction tokensBefore) {
        IntToLongFunction workBefore =
                document -> tokensBefore.applyAsLong(document) + corpus.links().firstOf(document);
        List<Partition> partitions = new ArrayList<>();
        long total = workBefore.applyAsLong(corpus.documentCount());
        int first = 0;
        for (int end = 1; end < corpus.documentCount() && partitions.size() < parts - 1; end++) {
            if (workBefore.applyAsLong(end) * parts >= total * (partitions.size() + 1)) {
                partitions.add(new Partition(corpus, first, end));
                first = end;
            }
        }
        partitions.add(new Partition(corpus, first, corpus.documentCount()));
        return partitions;
    }

    public int firstDocument() {
        return firstDocument;
    }

    /** Whether an entry of the corpus's assignments belongs to this part. */
    public boolean holds(int entry) {
        return entriesBefore(entry + 1) > entriesBefore(entry);
    }

    /** These documents as a corpus of their own, with words, owners and targets numbered as before. */
    public TrainingData data() {
        Links links = corpus.links();
        Links own = new Links(
                shifted(links.documents(), firstLink, firstLink + linkCount, firstDocument),
                rows(links.targets(), firstLink, firstLink + linkCount),
                links.targetCount(),
                ownWindows(links.windows()));
        return new TrainingData(
                rows(corpus.words(), firstDocument, endDocument),
                corpus.vocabularySize(),
                rows(corpus.owners(), firstDocument, endDocument),
                corpus.ownerCount(),
                own);
    }

    /** Of the windows of all links, those of this part's links, in its own positions. */
    public Spans ownWindows(Spans windows) {
        return new Spans(
                shifted(windows.starts(), firstLink, firstLink + linkCount, firstToken),
                shifted(windows.ends(), firstLink, firstLink + linkCount, firstToken));
    }

    /** All the spans, cut to this part and in its own positions. */
    public Spans clip(Spans spans) {
        return new Spans(
                Arrays.stream(spans.starts()).map(this::entriesBefore).toArray(),
                Arrays.stream(spans.ends()).map(this::entriesBefore).toArray());
    }

    private int entriesBefore(int entry) {
        return Math.clamp(entry - firstToken, 0, tokenCount)
                + Math.clamp(entry - corpus.tokenCount() - firstLink, 0, linkCount);
    }

    /** Of the corpus's assignments, those of this part. */
    public Assignments extract(Assignments all) {
        Assignments own = Assignments.blank(tokenCount + linkCount);
        all.copy(firstToken, own, 0, tokenCount);
        all.copy(corpus.tokenCount() + firstLink, own, tokenCount, linkCount);
        return own;
    }

    /** Writes this part's assignments into the corpus's. */
    public void insert(Assignments own, Assignments all) {
        own.copy(0, all, firstToken, tokenCount);
        own.copy(tokenCount, all, corpus.tokenCount() + firstLink, linkCount);
    }

    private static IntLists rows(IntLists lists, int from, int to) {
        return new IntLists(
                shifted(lists.offsets(), from, to + 1, lists.start(from)),
                Arrays.copyOfRange(lists.values(), lists.start(from), lists.start(to)));
    }

    private static int[] shifted(int[] values, int from, int to, int origin) {
        return Arrays.stream(values, from, to).map(value -> value - origin).toArray();
    }
}

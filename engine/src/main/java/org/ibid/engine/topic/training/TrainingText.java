package org.ibid.engine.topic.training;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToIntFunction;
import org.ibid.api.Progress;
import org.ibid.engine.literature.Literature;

/**
 * The papers of a literature as training reads them. A paper's index here is its document number.
 *
 * @param vocabulary the word for each number
 * @param documents in order of work; where the words are on a cluster, their {@link Outline}s
 * @param tokenCount the words of all papers
 */
public record TrainingText(List<String> vocabulary, List<PaperText> documents, long tokenCount)
        implements Serializable {
    public TrainingText(List<String> vocabulary, List<PaperText> documents) {
        this(
                vocabulary,
                documents,
                documents.stream()
                        .mapToLong(document -> document.words().length)
                        .sum());
    }

    /** Reads every paper, and keeps the words that {@link TopicWords#select} picks. */
    public static TrainingText read(Literature literature, int threads, Progress progress) {
        return readAllWords(literature, threads, progress).withSelectedWords();
    }

    /** Reads every paper. The words are numbered in no fixed order, and the rare ones are still there. */
    public static TrainingText readAllWords(Literature literature, int threads, Progress progress) {
        int[] papers = literature.corpus().papers().stream().toArray();
        Map<String, Integer> numbers = new ConcurrentHashMap<>();
        var next = new AtomicInteger();
        ToIntFunction<String> numbering = word -> {
            // A plain look-up takes no lock, and nearly always succeeds.
            Integer known = numbers.get(word);
            return known != null ? known : numbers.computeIfAbsent(word, _ -> next.getAndIncrement());
        };
        List<PaperText> documents;
        try (var stage = progress.start("Reading", papers.length);
                var pool = new ForkJoinPool(threads)) {
            documents = pool.submit(() -> Arrays.stream(papers)
                            .parallel()
                            .mapToObj(paper -> {
                                stage.advance(1);
                                return PaperReader.read(literature, paper, numbering);
                            })
                            .toList())
                    .join();
        }
        String[] vocabulary = new String[numbers.size()];
        numbers.forEach((word, number) -> vocabulary[number] = word);
        return new TrainingText(List.of(vocabulary), documents);
    }

    /** The same papers, with only the words that deserve a place in the vocabulary, numbered alphabetically. */
    public TrainingText withSelectedWords() {
        Usage usage = usage();
        return withVocabulary(TopicWords.select(vocabulary, usage.uses, usage.papers, usage.paperCount));
    }

    /** For each word, how often it occurs and in how many papers, and how many papers have any word. */
    public record Usage(long[] uses, int[] papers, int paperCount) {}

    public Usage usage() {
        long[] uses = new long[vocabulary.size()];
        int[] papers = new int[uses.length];
        int[] lastPaper = new int[uses.length];
        int seen = 0;
        for (PaperText document : documents) {
            seen += Math.min(1, document.words().length);
            for (int word : document.words()) {
                uses[word]++;
                papers[word] += lastPaper[word] == seen ? 0 : 1;
                lastPaper[word] = seen;
            }
        }
        return new Usage(uses, papers, seen);
    }

    /** The same papers, with only the words of a sorted vocabulary. */
    public TrainingText withVocabulary(List<String> selected) {
        int[] numbers = numbersIn(selected);
        return new TrainingText(
                selected,
                documents.stream()
                        .map(document -> document.withWords(position -> numbers[document.words()[position]]))
                        .toList());
    }

    /** For each word of this text, its number in a sorted vocabulary, or {@link PaperText#DROPPED}. */
    public int[] numbersIn(List<String> sorted) {
        return vocabulary.stream().mapToInt(word -> numberIn(sorted, word)).toArray();
    }

    /** The work that each document is. */
    public int[] papers() {
        return documents.stream().mapToInt(PaperText::work).toArray();
    }

    public List<String> words(int document) {
        return Arrays.stream(documents.get(document).words())
                .mapToObj(vocabulary::get)
                .toList();
    }

    static int numberIn(List<String> sorted, String word) {
        return Math.max(PaperText.DROPPED, Collections.binarySearch(sorted, word));
    }
}

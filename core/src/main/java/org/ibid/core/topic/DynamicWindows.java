package org.ibid.core.topic;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.ibid.core.corpus.IntLists;

/**
 * Fits each citation's window to the cited work (equations 3 and 4). A window starts as the citing sentence, and takes
 * the next sentence on the left, on the right or both while that raises Z(work) · Z(window), where Z is the mean topic
 * vector. The sigmoid of equation 3 is monotone, so it is left out.
 *
 * <p>A work whose text is not at hand is described by its title and by the sentences in which other documents cite it.
 */
public final class DynamicWindows {
    /** In {@code linkSentences} and {@code workDocuments}: there is none. */
    public static final int NONE = -1;

    private static final int MAX_SENTENCES_A_SIDE = 5;

    /** A sentence that fits just as well as the window must not get in by rounding. */
    private static final double MIN_GAIN = 1 + 1e-9;

    private final int[] linkDocuments;
    private final Spans sentences;
    private final int[] linkSentences;
    private final int[] workDocuments;
    private final IntLists workTitles;
    private final IntLists workLinks;
    private final int[] firstSentences;

    /**
     * Prepares to select windows again and again.
     *
     * @param sentences the sentences of all documents, in order
     * @param linkSentences for each link, the sentence of its mention, or {@link #NONE}
     * @param linkWorks for each link, the cited work
     * @param workDocuments for each work, the document that holds its text, or {@link #NONE}
     * @param workTitles for each work, the words of its title
     */
    public DynamicWindows(
            TrainingData data,
            Spans sentences,
            int[] linkSentences,
            int[] linkWorks,
            int[] workDocuments,
            IntLists workTitles) {
        this.linkDocuments = data.links().documents();
        this.sentences = sentences;
        this.linkSentences = linkSentences;
        this.workDocuments = workDocuments;
        this.workTitles = workTitles;
        workLinks = new IntLists(IntStream.rangeClosed(0, linkWorks.length).toArray(), linkWorks)
                .transpose(workDocuments.length);
        firstSentences = new int[data.documentCount() + 1];
        int sentence = 0;
        for (int document = 0; document < data.documentCount(); document++) {
            while (sentence < sentences.count()
                    && sentences.start(sentence) < data.words().end(document)) {
                sentence++;
            }
            firstSentences[document + 1] = sentence;
        }
    }

    /**
     * The window of each link, which is empty for a link with no mention.
     *
     * @param sentenceTopics the topics of each sentence, best averaged over several samples
     * @param wordTopics the topics of each word, by which titles are read
     */
    public Spans select(TopicCounts sentenceTopics, TopicCounts wordTopics) {
        Spans windows = Spans.empty(linkSentences.length);
        IntStream.range(0, workDocuments.length)
                .parallel()
                .filter(work -> workLinks.length(work) > 0)
                .forEach(work -> new CitedWork(work, sentenceTopics, wordTopics).selectInto(windows));
        return windows;
    }

    /** The topic vector of one cited work. Its length does not matter, since all its windows are compared by it. */
    private final class CitedWork {
        private final int[] mentions;
        private final boolean hasText;
        private final TopicCounts sentenceTopics;
        private final double[] title;
        private final long[] text;

        CitedWork(int work, TopicCounts sentenceTopics, TopicCounts wordTopics) {
            this.sentenceTopics = sentenceTopics;
            mentions = Arrays.stream(workLinks.row(work))
                    .filter(link -> linkSentences[link] != NONE)
                    .toArray();
            title = new double[sentenceTopics.topicCount()];
            text = new long[title.length];
            int document = workDocuments[work];
            hasText = document != NONE;
            if (hasText) {
                for (int sentence = firstSentences[document]; sentence < firstSentences[document + 1]; sentence++) {
                    addSentence(sentence, 1);
                }
            } else {
                Arrays.stream(workTitles.row(work)).forEach(word -> addTitleWord(wordTopics, word));
                addCitingSentences(0, mentions.length, 1);
            }
        }

        void selectInto(Spans windows) {
            int to = 0;
            for (int from = 0; from < mentions.length; from = to) {
                while (to < mentions.length && linkDocuments[mentions[to]] == linkDocuments[mentions[from]]) {
                    to++;
                }
                // A document's own citing sentences would only vote for themselves.
                addCitingSentences(from, to, -1);
                for (int mention = from; mention < to; mention++) {
                    grow(mentions[mention], windows);
                }
                addCitingSentences(from, to, 1);
            }
        }

        /** Equation 4: keeps the best of S, S + left, S + right and S + both, until that is S. */
        private void grow(int link, Spans windows) {
            int citing = linkSentences[link];
            int lowest = Math.max(citing - MAX_SENTENCES_A_SIDE, firstSentences[linkDocuments[link]]);
            int highest = Math.min(citing + MAX_SENTENCES_A_SIDE, firstSentences[linkDocuments[link] + 1] - 1);
            if (citing > highest) {
                return; // An empty sentence at the very end of its document.
            }
            Window window = sentence(citing);
            while (true) {
                Window left = window.first > lowest ? sentence(window.first - 1).join(window) : window;
                Window best = window.orBetter(left);
                if (window.last < highest) {
                    Window next = sentence(window.last + 1);
                    best = best.orBetter(window.join(next)).orBetter(left.join(next));
                }
                if (best.equals(window)) {
                    break;
                }
                window = best;
            }
            windows.starts()[link] = sentences.start(window.first);
            windows.ends()[link] = sentences.end(window.last);
        }

        private Window sentence(int sentence) {
            double dot = 0;
            int counted = 0;
            for (int position = sentenceTopics.start(sentence); position < sentenceTopics.end(sentence); position++) {
                int topic = sentenceTopics.topic(position);
                dot += sentenceTopics.counts()[position] * (text[topic] + title[topic]);
                counted += sentenceTopics.counts()[position];
            }
            return new Window(sentence, sentence, dot, counted / sentenceTopics.samples());
        }

        private void addCitingSentences(int from, int to, int sign) {
            for (int mention = from; mention < to && !hasText; mention++) {
                addSentence(linkSentences[mentions[mention]], sign);
            }
        }

        private void addSentence(int sentence, long sign) {
            for (int position = sentenceTopics.start(sentence); position < sentenceTopics.end(sentence); position++) {
                text[sentenceTopics.topic(position)] += sign * sentenceTopics.counts()[position];
            }
        }

        /** A word of the title weighs as much as a token of a sentence, and is spread as p(topic | word). */
        private void addTitleWord(TopicCounts wordTopics, int word) {
            int[] counts = wordTopics.counts();
            double total = 0;
            for (int position = wordTopics.start(word); position < wordTopics.end(word); position++) {
                total += counts[position];
            }
            for (int position = wordTopics.start(word); position < wordTopics.end(word); position++) {
                title[wordTopics.topic(position)] += counts[position] / total * sentenceTopics.samples();
            }
        }
    }

    /** Sentences {@code first} to {@code last}, with the dot product of their topic counts and the work's. */
    private record Window(int first, int last, double dot, int tokens) {
        Window join(Window next) {
            return new Window(first, next.last, dot + next.dot, tokens + next.tokens);
        }

        Window orBetter(Window other) {
            return other.fit() > MIN_GAIN * fit() ? other : this;
        }

        /** Equation 3, up to a factor that is the same for all windows of a work. */
        private double fit() {
            return tokens == 0 ? 0 : dot / tokens;
        }
    }
}

package org.ibid.core.topic;

import java.util.Random;
import java.util.stream.IntStream;
import org.ibid.core.corpus.IntLists;

/**
 * Documents on two of six topics, one for each of their two authors. Word, author and cited work {@code n} belong to
 * topic {@code n % 6}. The text comes in sentences of one topic, and every fourth one cites.
 */
final class PlantedCorpus {
    static final int TOPICS = 6;

    private static final int DOCUMENTS = 60;
    private static final int SENTENCES = 20;
    private static final int SENTENCE_LENGTH = 10;
    private static final int WORDS = 600;
    private static final int PEOPLE = 24;

    private PlantedCorpus() {}

    static TrainingData generate(int targetsALink) {
        var random = new Random(1);
        var words = new IntLists.Builder();
        var owners = new IntLists.Builder();
        var targets = new IntLists.Builder();
        int links = DOCUMENTS * SENTENCES / 4;
        Spans windows = Spans.empty(links);
        for (int document = 0; document < DOCUMENTS; document++) {
            int first = random.nextInt(PEOPLE);
            int[] byline = {first, (first + 1 + random.nextInt(PEOPLE - 1)) % PEOPLE};
            owners.addRow(byline);
            for (int sentence = document * SENTENCES; sentence < (document + 1) * SENTENCES; sentence++) {
                int topic = byline[random.nextInt(2)] % TOPICS;
                for (int word = 0; word < SENTENCE_LENGTH; word++) {
                    words.add(topic + TOPICS * ((int) Math.pow(WORDS / (double) TOPICS, random.nextDouble()) - 1));
                }
                if (sentence % 4 == 0) {
                    int work = topic + TOPICS * random.nextInt(PEOPLE / TOPICS);
                    targets.addRow(IntStream.range(0, targetsALink)
                            .map(i -> (work + i * TOPICS) % PEOPLE)
                            .toArray());
                    // Every seventh link has no mention.
                    windows.starts()[sentence / 4] = sentence * SENTENCE_LENGTH;
                    windows.ends()[sentence / 4] = (sentence + Math.min(1, sentence % 7)) * SENTENCE_LENGTH;
                }
            }
            words.endRow();
        }
        int[] documents =
                IntStream.range(0, links).map(link -> link * 4 / SENTENCES).toArray();
        return new TrainingData(
                words.build(), WORDS, owners.build(), PEOPLE, new Links(documents, targets.build(), PEOPLE, windows));
    }
}

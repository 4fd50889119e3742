package org.ibid.engine.suggest;

import java.util.ArrayList;
import java.util.List;
import org.ibid.engine.literature.FullText;
import org.ibid.engine.literature.FullText.Mention;
import org.ibid.engine.text.Sentences;
import org.ibid.engine.text.Span;
import org.ibid.engine.text.WordAnalyzer;

/**
 * A sentence and what it cites.
 *
 * @param text as it was written
 * @param wording the text without its citation markers, which would give the cited works away
 * @param works the distinct works that its markers lead to
 */
record CitingSentence(String text, String wording, int[] works) {
    private static final int FEWEST_WORDS = 3;

    /** Every sentence of a text, in order. */
    static List<CitingSentence> allOf(FullText text) {
        List<CitingSentence> sentences = new ArrayList<>();
        List<Mention> mentions = text.mentions();
        int next = 0;
        for (Span sentence : Sentences.split(text)) {
            int first = next;
            while (next < mentions.size() && mentions.get(next).start() < sentence.end()) {
                next++;
            }
            sentences.add(of(text.text(), sentence, mentions.subList(first, next)));
        }
        return sentences;
    }

    /** The sentences of a text that cite a work. Most paragraphs cite nothing, and are not split. */
    static List<CitingSentence> in(FullText text) {
        List<CitingSentence> sentences = new ArrayList<>();
        List<Mention> mentions = text.mentions();
        for (int next = 0; next < mentions.size(); ) {
            int start = text.text().lastIndexOf('\n', mentions.get(next).start() - 1) + 1;
            int lineEnd = text.text().indexOf('\n', mentions.get(next).end());
            int end = lineEnd < 0 ? text.text().length() : lineEnd;
            List<Mention> own = new ArrayList<>();
            for (; next < mentions.size() && mentions.get(next).start() <= end; next++) {
                Mention mention = mentions.get(next);
                own.add(new Mention(mention.start() - start, mention.end() - start, mention.work()));
            }
            sentences.addAll(allOf(new FullText(text.text().substring(start, end), own)));
        }
        sentences.removeIf(sentence -> sentence.works.length == 0);
        return sentences;
    }

    /** A whole text without its citation markers. */
    static String withoutMarkers(FullText text) {
        return of(text.text(), new Span(0, text.text().length()), text.mentions()).wording;
    }

    /** Whether it has enough words beside its markers and stop words to say what it is about. */
    boolean isSearchable() {
        return WordAnalyzer.STEMMING.words(wording).size() >= FEWEST_WORDS;
    }

    private static CitingSentence of(String text, Span sentence, List<Mention> mentions) {
        var wording = new StringBuilder();
        int from = sentence.start();
        for (Mention mention : mentions) {
            wording.append(text, from, Math.max(from, mention.start())).append(' ');
            from = Math.clamp(mention.end(), from, sentence.end());
        }
        return new CitingSentence(
                sentence.of(text),
                wording.append(text, from, sentence.end()).toString(),
                mentions.stream()
                        .mapToInt(Mention::work)
                        .filter(work -> work != Mention.UNLINKED)
                        .distinct()
                        .toArray());
    }
}

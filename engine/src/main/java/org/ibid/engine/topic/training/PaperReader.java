package org.ibid.engine.topic.training;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import org.ibid.engine.literature.FullText;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.text.Sentences;
import org.ibid.engine.text.Span;
import org.ibid.engine.text.WordAnalyzer;

/** Turns the text of one paper into words, sentences and mentions. The citation markers themselves give no words. */
public final class PaperReader {
    /** The words on each side of a marker in a fixed window, as in Kataria et al. */
    private static final int FIXED_RADIUS = 10;

    private final ToIntFunction<String> numbering;
    private final IntArrayList words = new IntArrayList();
    private final IntArrayList starts = new IntArrayList();
    private final IntArrayList ends = new IntArrayList();

    /** The words of the title and the abstract, which come first and have no place in the full text. */
    private int headLength;

    private PaperReader(ToIntFunction<String> numbering) {
        this.numbering = numbering;
    }

    /** Reads a paper. The numbering gives each word its number, or {@link PaperText#DROPPED} */
    public static PaperText read(Literature literature, int paper, ToIntFunction<String> numbering) {
        return read(
                paper,
                head(literature, paper),
                literature.fullText(paper),
                literature.corpus().references().row(paper),
                numbering);
    }

    /** The same, for a paper that is given by its title and abstract, its body and its references. */
    public static PaperText read(
            int paper, String head, FullText body, int[] references, ToIntFunction<String> numbering) {
        var reader = new PaperReader(numbering);
        reader.readWords(head);
        reader.headLength = reader.words.size();
        reader.starts.clear();
        reader.ends.clear();
        reader.readWords(withoutMarkers(body));
        return reader.split(paper, body, references);
    }

    /** A paper's title and abstract. */
    public static String head(Literature literature, int paper) {
        return literature.work(paper).title() + "\n" + literature.abstractText(paper);
    }

    private void readWords(String text) {
        WordAnalyzer.PLAIN.forEachWord(text, (word, start, end) -> {
            int number =
                    TopicWords.accepts(word, text, start) ? numbering.applyAsInt(word.toString()) : PaperText.DROPPED;
            if (number != PaperText.DROPPED) {
                words.add(number);
                starts.add(start);
                ends.add(end);
            }
        });
    }

    /** Blanks keep the offsets, and part a word from a superscript that touches it. */
    private static String withoutMarkers(FullText body) {
        char[] chars = body.text().toCharArray();
        body.mentions().forEach(marker -> Arrays.fill(chars, marker.start(), marker.end(), ' '));
        return new String(chars);
    }

    private PaperText split(int paper, FullText body, int[] references) {
        List<Span> spans = body.mentions().isEmpty() ? List.of() : Sentences.split(body);
        if (spans.isEmpty()) {
            var whole = new Passage(0, words.size(), 0, body.text().length());
            return new PaperText(paper, words.toIntArray(), List.of(whole), references, List.of());
        }
        List<Passage> sentences = new ArrayList<>(List.of(new Passage(0, headLength, 0, 0)));
        for (Span span : spans) {
            int start = sentences.getLast().end();
            int end = positionAt(span.end());
            sentences.add(new Passage(start, end, span.start(), span.end()));
        }
        List<PaperText.Mention> mentions = body.mentions().stream()
                .map(marker -> new PaperText.Mention(
                        marker.work(),
                        marker.start(),
                        1 + Sentences.indexAt(spans, marker.start()),
                        neighbours(marker)))
                .toList();
        return new PaperText(paper, words.toIntArray(), List.copyOf(sentences), references, mentions);
    }

    private Passage neighbours(FullText.Mention marker) {
        int position = positionAt(marker.start());
        int start = Math.max(headLength, position - FIXED_RADIUS);
        int end = Math.min(words.size(), position + FIXED_RADIUS);
        return new Passage(
                start,
                end,
                start < position ? starts.getInt(start - headLength) : marker.start(),
                end > position ? ends.getInt(end - 1 - headLength) : marker.end());
    }

    /** The position of the first word that starts at or after a char of the full text. */
    private int positionAt(int offset) {
        int found = Arrays.binarySearch(starts.elements(), 0, starts.size(), offset);
        return headLength + (found >= 0 ? found : -found - 1);
    }
}

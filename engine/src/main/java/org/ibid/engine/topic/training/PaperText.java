package org.ibid.engine.topic.training;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.ibid.engine.literature.FullText;

/**
 * All that training reads of one paper.
 *
 * @param words its title, abstract and full text, as numbers in a vocabulary
 * @param sentences they cover the words in order; a text with no citation marker is not split
 * @param references the works that it cites, ascending
 * @param mentions its citation markers, in order of position
 */
public record PaperText(int work, int[] words, List<Passage> sentences, int[] references, List<Mention> mentions)
        implements Serializable {
    /** In place of a word's number: the word is left out. */
    public static final int DROPPED = -1;

    /**
     * A citation marker.
     *
     * @param work the cited work, or {@link FullText.Mention#UNLINKED}
     * @param marker the marker's first char in the full text
     * @param sentence an index into the paper's sentences
     * @param neighbours the fixed window around it
     */
    public record Mention(int work, int marker, int sentence, Passage neighbours) implements Serializable {}

    /** The paper with each word replaced or {@link #DROPPED}, as the function says for its position. */
    public PaperText withWords(IntUnaryOperator wordAt) {
        var kept = new IntArrayList(words.length);
        int[] keptBefore = new int[words.length + 1];
        for (int position = 0; position < words.length; position++) {
            int word = wordAt.applyAsInt(position);
            if (word != DROPPED) {
                kept.add(word);
            }
            keptBefore[position + 1] = kept.size();
        }
        return new PaperText(
                work,
                kept.toIntArray(),
                sentences.stream().map(sentence -> sentence.moved(keptBefore)).toList(),
                references,
                mentions.stream()
                        .map(old -> new Mention(old.work, old.marker, old.sentence, old.neighbours.moved(keptBefore)))
                        .toList());
    }

    /** The paper as if it cited only some of its references. Its words stay. */
    public PaperText withReferences(IntPredicate kept) {
        return new PaperText(
                work,
                words,
                sentences,
                Arrays.stream(references).filter(kept).toArray(),
                mentions.stream().filter(mention -> kept.test(mention.work)).toList());
    }

    /** The index of a work among the references, or a negative number. */
    public int referenceTo(int cited) {
        return Arrays.binarySearch(references, cited);
    }
}

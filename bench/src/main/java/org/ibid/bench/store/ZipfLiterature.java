package org.ibid.bench.store;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.ibid.formats.Body;
import org.ibid.formats.Contributor;
import org.ibid.formats.Entry;
import org.ibid.formats.Identifier;
import org.ibid.formats.SourceRecord;

/**
 * Full texts of 2,000 random words, each with 40 mentions. There are no topics in them, so counts stay spread out, which
 * is the worst case for memory. 52,000 papers hold 100 million tokens and cite over 500,000 authors.
 */
record ZipfLiterature(int papers) implements Iterable<SourceRecord> {
    private static final int VOCABULARY = 100_000;
    private static final int REFERENCES = 40;
    private static final int SENTENCES_A_REFERENCE = 4;
    private static final int WORDS_A_SENTENCE = 12;
    private static final int ABSTRACT_WORDS = 75;
    private static final int TITLE_WORDS = 6;
    private static final int AUTHORS = 3;
    private static final int OUTSIDE_WORKS_A_PAPER = 4;
    private static final int FIRST_YEAR = 2000;
    private static final int YEARS = 20;
    private static final String CONSONANTS = "bdfgklmnprtvz";
    private static final String VOWELS = "aiou";
    private static final String[] WORDS =
            IntStream.range(0, VOCABULARY).mapToObj(ZipfLiterature::coin).toArray(String[]::new);

    @Override
    public Iterator<SourceRecord> iterator() {
        return IntStream.range(0, papers).mapToObj(this::paper).iterator();
    }

    /** The id of a paper, or of an outside work where the number is negative. */
    static String id(int work) {
        return "w" + work;
    }

    private SourceRecord paper(int number) {
        var random = new SplittableRandom(number).split();
        var text = new StringBuilder();
        List<Entry> references = new ArrayList<>();
        List<Body.Anchor> anchors = new ArrayList<>();
        for (int reference = 0; reference < REFERENCES; reference++) {
            boolean inside = number > 0 && random.nextInt(4) == 0;
            references.add(work(inside ? zipf(number, random) : -1 - random.nextInt(OUTSIDE_WORKS_A_PAPER * papers)));
            for (int sentence = 1; sentence < SENTENCES_A_REFERENCE; sentence++) {
                text.append(words(WORDS_A_SENTENCE, random)).append(". ");
            }
            int marker =
                    text.append(words(WORDS_A_SENTENCE, random)).append(' ').length();
            text.append('[').append(reference + 1).append(']');
            anchors.add(new Body.Anchor(marker, text.length(), reference));
            text.append(".\n");
        }
        return new SourceRecord(
                work(number), words(ABSTRACT_WORDS, random), references, new Body(text.toString(), anchors));
    }

    private Entry work(int number) {
        var random = new SplittableRandom(number);
        Entry.Builder entry = Entry.builder()
                .identifier(new Identifier(Identifier.Scheme.USER, id(number)))
                .title(words(TITLE_WORDS, random))
                .year(number < 0 ? FIRST_YEAR : FIRST_YEAR + (int) ((long) number * YEARS / papers));
        int firstAuthor = number < 0 ? papers - AUTHORS * number : random.nextInt(papers);
        for (int author = firstAuthor; author < firstAuthor + AUTHORS; author++) {
            entry.author(Contributor.named(capitalized(coin(author)), "Ada"));
        }
        return entry.build();
    }

    private static String words(int count, SplittableRandom random) {
        var words = new StringBuilder(capitalized(WORDS[zipf(VOCABULARY, random)]));
        for (int i = 1; i < count; i++) {
            words.append(' ').append(WORDS[zipf(VOCABULARY, random)]);
        }
        return words.toString();
    }

    /** A uniform logarithm gives Zipf's law. */
    private static int zipf(int bound, SplittableRandom random) {
        return Math.min(bound - 1, (int) Math.exp(random.nextDouble(Math.log(bound + 1.0))) - 1);
    }

    /** Spells a number in syllables, with an ending that is neither stemmed nor a stop word. */
    private static String coin(int number) {
        var word = new StringBuilder();
        for (int rest = number; rest > 0 || word.isEmpty(); rest /= CONSONANTS.length() * VOWELS.length()) {
            word.append(CONSONANTS.charAt(rest % CONSONANTS.length()))
                    .append(VOWELS.charAt(rest / CONSONANTS.length() % VOWELS.length()));
        }
        return word.append("nk").toString();
    }

    private static String capitalized(String word) {
        return Character.toUpperCase(word.charAt(0)) + word.substring(1);
    }
}

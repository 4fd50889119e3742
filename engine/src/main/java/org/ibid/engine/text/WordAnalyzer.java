package org.ibid.engine.text;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.StopFilter;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.cjk.CJKBigramFilter;
import org.apache.lucene.analysis.en.EnglishPossessiveFilter;
import org.apache.lucene.analysis.en.PorterStemFilter;
import org.apache.lucene.analysis.miscellaneous.ASCIIFoldingFilter;
import org.apache.lucene.analysis.standard.StandardTokenizer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;

/**
 * Splits text into Unicode words, folds their case and drops English stop words. Chinese, Japanese and Korean come as
 * overlapping pairs of characters. Both instances are safe for many threads, and nobody may close them.
 */
public final class WordAnalyzer extends Analyzer {
    /** Words as people read them, for topics and reasons. */
    public static final WordAnalyzer PLAIN = new WordAnalyzer(false);

    /** Words without accents and English endings, for search. */
    public static final WordAnalyzer STEMMING = new WordAnalyzer(true);

    private final boolean stems;

    /** A word, and where it stands in the text. */
    public record Token(String word, int start, int end) {}

    /** Receives each word in turn. */
    @FunctionalInterface
    public interface WordConsumer {
        /** The word's chars are overwritten after the call. */
        void accept(CharTermAttribute word, int start, int end);
    }

    private WordAnalyzer(boolean stems) {
        this.stems = stems;
    }

    public List<String> words(String text) {
        List<String> words = new ArrayList<>();
        forEachWord(text, (word, _, _) -> words.add(word.toString()));
        return words;
    }

    public List<Token> tokens(String text) {
        List<Token> tokens = new ArrayList<>();
        forEachWord(text, (word, start, end) -> tokens.add(new Token(word.toString(), start, end)));
        return tokens;
    }

    /** Visits the words without allocating them. The consumer must not call this analyzer. */
    public void forEachWord(String text, WordConsumer consumer) {
        try (TokenStream stream = tokenStream("", text)) {
            CharTermAttribute word = stream.addAttribute(CharTermAttribute.class);
            OffsetAttribute offsets = stream.addAttribute(OffsetAttribute.class);
            stream.reset();
            while (stream.incrementToken()) {
                consumer.accept(word, offsets.startOffset(), offsets.endOffset());
            }
            stream.end();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    protected TokenStreamComponents createComponents(String field) {
        var tokenizer = new StandardTokenizer();
        TokenStream words = new EnglishPossessiveFilter(new CaseFoldingFilter(new CJKBigramFilter(tokenizer)));
        words = new StopFilter(words, WordLists.STOP_WORDS);
        return new TokenStreamComponents(
                tokenizer, stems ? new PorterStemFilter(new ASCIIFoldingFilter(words)) : words);
    }
}

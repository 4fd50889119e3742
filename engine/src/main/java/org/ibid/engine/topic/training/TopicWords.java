package org.ibid.engine.topic.training;

import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.analysis.CharArraySet;
import org.apache.lucene.analysis.de.GermanAnalyzer;
import org.apache.lucene.analysis.es.SpanishAnalyzer;
import org.apache.lucene.analysis.fr.FrenchAnalyzer;
import org.apache.lucene.analysis.it.ItalianAnalyzer;
import org.apache.lucene.analysis.nl.DutchAnalyzer;
import org.apache.lucene.analysis.pt.PortugueseAnalyzer;
import org.apache.lucene.analysis.ru.RussianAnalyzer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;

/** Decides which words can tell topics apart. */
public final class TopicWords {
    /** Words that papers on any subject use. Search keeps them, since a title may turn on one. */
    private static final CharArraySet FILLERS =
            new CharArraySet(List.of("""
            able according achieve achieved achieves actually addition additional additionally allow allows appendix
            applied apply approach approaches associated available based best better called clearly com compare
            compared consider considered consists contain containing contains copyright corresponding define defined
            demonstrate demonstrated denote denotes describe described despite different discussed doi due eight
            elsevier especially example examples fact fig figs figure figures finally find first five followed
            following follows found four furthermore get give given gives good http https iii important include
            included includes including indeed indicate indicated indicates indicating instead known last least less
            let like likely made mainly make makes making many namely never nevertheless new next nine non note
            observed obtain obtained one ones overall paper papers particular particularly perform performed possible
            pre present presented presents previous previously propose proposed provide provided provides recent
            recently relatively report reported require required requires reserved respectively result resulting
            results section see seen seven show showed showing shown shows significantly similarly simply six
            specifically studies study suggest suggested suggesting suggests supplement supplementary table tables
            take taken takes ten third three two typically use used useful uses using usually various way ways well
            www
            """.replace('\n', ' ').split(" ")), false);

    /** The part of a corpus that a language's function words must make up before they count as stop words. */
    private static final double LEAST_FUNCTION_WORD_SHARE = 0.05;

    /** One or two may be English words by chance, as "war" and "door" are. */
    private static final int FEWEST_FUNCTION_WORDS = 3;

    private static final double ROOT_TOKENS_PER_PAPER = 350;
    private static final int SMALL_CORPUS = 50;

    private TopicWords() {}

    /**
     * Refuses fillers, numbers, addresses, and the one or two letters of a variable or a unit. An acronym such as "MT"
     * stays.
     */
    static boolean accepts(CharTermAttribute word, String text, int start) {
        int length = word.length();
        if (length < 2 || !Character.isLetter(Character.codePointAt(word, 0))) {
            return length == 1 && Character.isIdeographic(word.charAt(0));
        }
        if (length == 2) {
            return text.substring(start, Math.min(start + 2, text.length()))
                    .chars()
                    .allMatch(TopicWords::isNoSmallLetter);
        }
        for (int at = 1; at < length; at++) {
            if (word.charAt(at) == '.' || word.charAt(at) == ':') {
                return false;
            }
        }
        return !FILLERS.contains(word.buffer(), 0, length);
    }

    /**
     * Picks the vocabulary: the words that are not rare, and are no function words of the corpus's language.
     *
     * @param uses for each word, how often it occurs
     * @param papers for each word, how many papers hold it
     * @return in alphabetical order
     */
    public static List<String> select(List<String> words, long[] uses, int[] papers, int paperCount) {
        long tokens = Arrays.stream(uses).sum();
        CharArraySet functionWords = functionWords(words, uses);
        long fewestPapers = fewestPapers(tokens, paperCount);
        return IntStream.range(0, uses.length)
                .filter(word -> papers[word] >= fewestPapers)
                .mapToObj(words::get)
                .filter(word -> !functionWords.contains(word))
                .sorted()
                .toList();
    }

    /** One paper in a small corpus, then two up to a million tokens, seven at six million and 29 at 100 million. */
    public static long fewestPapers(long tokens, int paperCount) {
        long byTokens = Math.max(2, Math.round(Math.sqrt((double) tokens) / ROOT_TOKENS_PER_PAPER));
        return Math.clamp(Math.ceilDiv(paperCount, SMALL_CORPUS), 1, byTokens);
    }

    private static boolean isNoSmallLetter(int character) {
        return Character.isLetter(character) && !Character.isLowerCase(character);
    }

    /** The function words of the corpus's language, where that is not English. */
    private static CharArraySet functionWords(List<String> words, long[] uses) {
        CharArraySet best = CharArraySet.EMPTY_SET;
        double mostUses = LEAST_FUNCTION_WORD_SHARE * Arrays.stream(uses).sum();
        for (CharArraySet language : languages().toList()) {
            LongSummaryStatistics found = IntStream.range(0, uses.length)
                    .filter(word -> language.contains(words.get(word)))
                    .mapToLong(word -> uses[word])
                    .summaryStatistics();
            if (found.getCount() >= FEWEST_FUNCTION_WORDS && found.getSum() > mostUses) {
                best = language;
                mostUses = found.getSum();
            }
        }
        return best;
    }

    private static Stream<CharArraySet> languages() {
        return Stream.of(
                DutchAnalyzer.getDefaultStopSet(),
                FrenchAnalyzer.getDefaultStopSet(),
                GermanAnalyzer.getDefaultStopSet(),
                ItalianAnalyzer.getDefaultStopSet(),
                PortugueseAnalyzer.getDefaultStopSet(),
                RussianAnalyzer.getDefaultStopSet(),
                SpanishAnalyzer.getDefaultStopSet());
    }
}

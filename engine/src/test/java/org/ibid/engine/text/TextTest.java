package org.ibid.engine.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.ibid.engine.literature.FullText;
import org.ibid.engine.literature.FullText.Mention;
import org.junit.jupiter.api.Test;

class TextTest {
    @Test
    void wordsAreFoldedInAnyScript() {
        assertThat(WordAnalyzer.PLAIN.words("The Efﬁcient parser’s Größe of ΛΌΓΟΣ and 机器翻译"))
                .containsExactly("efficient", "parser", "grösse", "λόγοσ", "机器", "器翻", "翻译");
    }

    @Test
    void searchIgnoresAccentsAndEndings() {
        assertThat(WordAnalyzer.STEMMING.words("Naïve parsing")).isEqualTo(WordAnalyzer.STEMMING.words("naive parses"));
    }

    @Test
    void tokensKnowTheirOffsets() {
        assertThat(WordAnalyzer.PLAIN.tokens("Of tree-Kernels"))
                .containsExactly(new WordAnalyzer.Token("tree", 3, 7), new WordAnalyzer.Token("kernels", 8, 15));
    }

    @Test
    void abbreviationsAndMarkersEndNoSentence() {
        String text = "Methods\nDoe et al. (2001) agree, see Fig. S2. It holds (J. Roe. 1999). See Doe et al.\nEnd ";
        assertThat(split(text, "(J. Roe. 1999)"))
                .containsExactly(
                        "Methods",
                        "Doe et al. (2001) agree, see Fig. S2.",
                        "It holds (J. Roe. 1999).",
                        "See Doe et al.",
                        "End");
    }

    @Test
    void superscriptsStayWithTheirSentence() {
        assertThat(split("Cells divide.12,13 They also die.", "12", "13"))
                .containsExactly("Cells divide.12,13", "They also die.");
    }

    @Test
    void theSentenceAroundAnOffsetIsTheOneThatSplittingFinds() {
        var text = new FullText("One is here. Two is, e.g. This one.\n\nThree! Four", List.of());
        for (Span sentence : Sentences.split(text)) {
            for (int offset = sentence.start(); offset < sentence.end(); offset++) {
                assertThat(Sentences.around(text, offset)).isEqualTo(sentence);
            }
        }
    }

    private static List<String> split(String text, String... markers) {
        List<Mention> mentions = Stream.of(markers)
                .map(marker ->
                        new Mention(text.indexOf(marker), text.indexOf(marker) + marker.length(), Mention.UNLINKED))
                .toList();
        return Sentences.split(new FullText(text, mentions)).stream()
                .map(span -> span.of(text))
                .toList();
    }
}

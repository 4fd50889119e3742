package org.ibid.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import org.ibid.formats.Identifier.Scheme;
import org.ibid.formats.bibtex.BibtexWriter;
import org.ibid.formats.tagged.Ris;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What Ibid writes imports again as it was, whatever the text holds. */
class RoundTripTest {
    private static Entry entry(String text) {
        return Entry.builder()
                .identifier(Scheme.DOI, "10.1000/a_b")
                .identifier(Scheme.PMID, "12")
                .title("Ports " + text)
                .author(Contributor.named("Garcia Lopez", "Ana M."))
                .author(Contributor.named("Bird and Nest Board", ""))
                .year(2020)
                .venue("J Test")
                .volume("5")
                .page("68")
                .build();
    }

    @ParameterizedTest
    @ValueSource(strings = {"p1", "a}b{c\\", "50% & $5 #1_~^", "a--b ''c''", "@misc{x, title={y}}", "ER - TY - Ünï"})
    void bibtexAndRisKeepIdsAndText(String text) throws IOException {
        var bibtex = new StringWriter();
        new BibtexWriter(bibtex).write(text, entry(text), "A note\n@misc{z,");
        var ris = new StringWriter();
        Ris.write(text, entry(text), "A note\nER  - ", ris);

        for (StringWriter written : List.of(bibtex, ris)) {
            Records read = Samples.read(written.toString());
            assertThat(read.problems()).isEmpty();
            assertThat(read.records())
                    .map(record -> Samples.line(record.entry()))
                    .containsExactly(Samples.line(entry(text)).replace("|10.1000", "|" + text + " 10.1000"));
        }
    }

    @Test
    void bibtexKeysAreUnique() throws IOException {
        var text = new StringWriter();
        var writer = new BibtexWriter(text);
        writer.write("a b", entry("one"), "");
        writer.write("a,b", entry("two"), "");

        assertThat(Samples.read(text.toString()).records())
                .map(record -> record.entry().label())
                .containsExactly("a_b", "a_b-2");
    }
}

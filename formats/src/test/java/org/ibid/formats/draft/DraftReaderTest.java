package org.ibid.formats.draft;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ibid.formats.draft.Drafts.LIBRARY;
import static org.ibid.formats.draft.Drafts.anchors;
import static org.ibid.formats.draft.Drafts.authors;
import static org.ibid.formats.draft.Drafts.paragraphs;
import static org.ibid.formats.draft.Drafts.read;
import static org.ibid.formats.draft.Drafts.references;

import java.io.IOException;
import org.ibid.formats.Entry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DraftReaderTest {
    @ParameterizedTest
    @ValueSource(strings = {"Jane Doe, Karl Roe", "Authors: Doe, Jane; Roe, Karl"})
    void findsTheAuthorsWithoutAnAbstractOrFrontMatter(String byline) throws IOException {
        String rest = "Green ports\n\n" + byline + "\n\nTides matter.\n";

        assertThat(authors(read("paper.md", "# " + rest))).containsExactly("Doe", "Roe");
        assertThat(authors(read("paper.txt", rest))).containsExactly("Doe", "Roe");
    }

    @Test
    void takesNoHeadingForAByline() throws IOException {
        assertThat(authors(read("paper.md", "# Green ports\n\n## Tidal Power and Electric Cranes\n\nTides matter.\n")))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void readsPandocMarkdown(String lineEnd) throws IOException {
        Draft draft = read("paper.md", """
                ---
                title: 'Ports: a *green*
                  survey'
                authors:
                - affiliation: 1
                  name: Jane Doe
                - name: {given: Karl, family: Roe}
                affiliations:
                - name: Port University
                bibliography: [refs.bib]
                ---

                # Aims {#sec-aims}

                Tides $x_1$ matter [see @tides, p. 3;
                -@cranes]. So says @Cranes. Write to a@unused.org, not `@unused` (@fig-one).

                <!-- [@unused] -->
                """.replace("\n", lineEnd), "refs.bib", LIBRARY);

        assertThat(draft.record().entry().title()).isEqualTo("Ports: a green survey");
        assertThat(authors(draft)).containsExactly("Doe", "Roe");
        assertThat(paragraphs(draft).getFirst()).isEqualTo("Aims");
        assertThat(anchors(draft))
                .containsExactly(
                        "[see @tides, p. 3; -@cranes] -> 0", "[see @tides, p. 3; -@cranes] -> 1", "@Cranes -> 1");
        assertThat(references(draft)).containsExactly("Tides in small harbours", "Electric cranes");
        assertThat(draft.warnings()).isEmpty();
    }

    @Test
    void markdownWithoutFrontMatterTakesItsHeadingAndTheLibraryBesideIt() throws IOException {
        Draft draft = read(
                "", "# Green ports\n\n## Abstract\n\nWe save fuel.\n\n## Aims\n\nSee [@tides].", "my.bib", LIBRARY);

        assertThat(draft.record().entry().title()).isEqualTo("Green ports");
        assertThat(draft.record().abstractText()).isEqualTo("We save fuel.");
        assertThat(references(draft)).containsExactly("Tides in small harbours");
    }

    @Test
    void readsWrappedTextWithItsReferenceList() throws IOException {
        Draft draft = read("paper.txt", """
                Green ports
                Jane Doe, Karl Roe
                Port University

                Abstract: We save fuel.

                Introduction

                Harbours have been studied for a long time [1-2], most recently by
                Roe (2020), who found that costs lie in [0, 1].

                References
                [1] J. Doe, "Tides in small harbours," Port Review, vol. 7, pp. 1-9,
                2019.
                [2] Roe, K. (2020). Electric cranes. Port Review, 8, 10-19.
                """);

        assertThat(draft.record().entry().title()).isEqualTo("Green ports");
        assertThat(authors(draft)).containsExactly("Doe", "Roe");
        assertThat(draft.record().abstractText()).isEqualTo("We save fuel.");
        assertThat(paragraphs(draft)).hasSize(2);
        assertThat(anchors(draft)).containsExactly("[1-2] -> 0", "[1-2] -> 1", "Roe (2020) -> 1");
        assertThat(references(draft)).containsExactly("Tides in small harbours", "Electric cranes");
    }

    @Test
    void aFirstLineIsATitleButAPastedSentenceIsNot() throws IOException {
        assertThat(read("", "\uFEFFGreen ports\nWe save fuel.").record().entry().title())
                .isEqualTo("Green ports");
        assertThat(paragraphs(read("", "We save fuel."))).containsExactly("We save fuel.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Jane R. Doe and Karl Roe. 2019a. Tides in 1990 harbours. In Proceedings of Ports, pages 1-9.",
                "Doe, J. R., & Roe, K. (2019). Tides in 1990 harbours. Port Review, 7(2), 1-9.",
                "J. R. Doe and K. Roe, “Tides in 1990 harbours,” in Proc. Ports, 2019, pp. 2001-2009.",
                "Doe JR, Roe K. Tides in 1990 harbours. Port Rev. 2019;7(2):1-9.",
                "Doe, J.R.; Roe, K. Tides in 1990 harbours. Port Rev. 2019, 7, 1-9.",
                "Doe, J.R., Roe, K.: Tides in 1990 harbours. In: Ports, pp. 1-9. Dock Press (2019)",
                "J. R. Doe and K. Roe. Tides in 1990 harbours. In Ports, 2019. URL https://example.org/2004/1."
            })
    void takesApartTheCommonStylesOfReference(String printed) {
        Entry entry = ReferenceStyles.parse(printed, "");

        assertThat(entry.title()).isEqualTo("Tides in 1990 harbours");
        assertThat(entry.year()).isEqualTo(2019);
        assertThat(entry.authors()).extracting("family").containsExactly("Doe", "Roe");
    }

    @Test
    void readsAnArticleInXml() throws IOException {
        Draft draft = read("a.xml", """
                <article><front><article-meta><title-group><article-title>Green ports</article-title></title-group>
                </article-meta></front><body><p>We save fuel.</p></body></article>""");

        assertThat(draft.record().entry().title()).isEqualTo("Green ports");
        assertThat(paragraphs(draft)).containsExactly("We save fuel.");
    }

    @Test
    void namesWhatItCannotRead() {
        assertThatThrownBy(() -> read("a.docx", "PK\3\4...")).hasMessageContaining("Word");
        assertThatThrownBy(() -> read("a.pdf", "%PDF-1.4 and no more")).hasMessageContaining("damaged");
        assertThatThrownBy(() -> read("a.md", "---\ntitle: Ports: a survey\n---\n"))
                .hasMessageContaining("YAML");
    }

    /** One of the two puts half of a letter at the end of any buffer. */
    @ParameterizedTest
    @ValueSource(strings = {"", "x"})
    void readsLongFrontMatterWithLettersBeyondTheBasicPlane(String shift) throws IOException {
        String text = shift + "𠮷".repeat(2000);
        assertThat(read("a.md", "---\nabstract: " + text + "\n---\nBody")
                        .record()
                        .abstractText())
                .isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"> ", "*a ", "[", "[@a ", "$a ", "Doe and "})
    void survivesLongRunsOfMarkup(String unit) throws IOException {
        assertThat(read("a.md", unit.repeat(20_000) + "end").record().body().text())
                .endsWith("end");
    }
}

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
import java.nio.file.Files;
import java.nio.file.Path;
import org.ibid.formats.Entry;
import org.ibid.formats.FormatException;
import org.ibid.formats.Identifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LatexDraftTest {
    @TempDir
    Path folder;

    @Test
    void citationsInAnIncludedFileResolveThroughTheBblAndAStyleIsNoCitation() throws IOException {
        Files.writeString(folder.resolve("main.tex"), """
                \\documentclass{article}\\setcitestyle{round}
                \\begin{document}\\input{sec}\\bibliography{gone}\\end{document}
                """);
        Files.writeString(folder.resolve("sec.tex"), "Tides matter~\\citep[see][p.~3]{tides}.");
        Files.writeString(folder.resolve("main.bbl"), """
                \\begin{thebibliography}{2}
                \\bibitem[{Doe and Roe(2019)}]{tides} Jane Doe and Karl Roe. 2019.
                \\newblock \\href {https://doi.org/10.1000/a_b} {Tides in small harbours}.
                \\newblock \\emph{Port Review}, 7:1990--2001.
                \\bibitem{round} Lea Poe. 2001. \\newblock Round things.
                \\end{thebibliography}
                """);

        Draft draft = DraftReader.read(folder.resolve("main.tex"));

        assertThat(paragraphs(draft)).containsExactly("Tides matter [tides].");
        assertThat(anchors(draft)).containsExactly("[tides] -> 0");
        assertThat(references(draft)).containsExactly("Tides in small harbours");
        Entry cited = draft.record().references().getFirst();
        assertThat(cited.year()).isEqualTo(2019);
        assertThat(cited.authors()).hasSize(2);
        assertThat(cited.identifiers()).extracting(Identifier::value).containsExactly("10.1000/a_b");
        assertThat(draft.warnings()).isEmpty();
    }

    @Test
    void keepsProseAndDropsCommentsMathematicsAndLayout() throws IOException {
        Draft draft = read("a.tex", """
                \\documentclass[11pt]{article}
                \\newcommand{\\tool}{\\textsc{Dock}\\xspace} \\newcommand\\see[2][see]{(#1 \\cite{#2})}
                \\title{\\tool for G\\"{o}teborg\\thanks{Funded.}}
                \\author{Jane Doe$^1$ \\quad Karl Roe \\\\ Port University \\and Lea van Poe \\\\ Sea Institute}
                \\begin{document}\\maketitle
                \\begin{abstract}We save 5\\% of fuel.\\end{abstract}
                \\section*{Aims}\\label{aims}
                \\tool plans $x^2$ berths\\footnote{As \\citet{cranes} do.} % \\cite{unused}
                \\def\\ee{\\end{equation}}\\begin{equation} a = b \\ee{} by \\url{http://a/%20}night \\see{tides}.
                \\iffalse \\ifx\\a\\b \\fi \\cite{unused} \\fi
                \\begin{verbatim} \\cite{unused} { \\end{verbatim} \\verb|\\cite{unused}|
                \\begin{tabular}{ll} 1 & 2 \\\\ Old & \\cite{tides, lost} \\\\ \\end{tabular}
                \\bibliography{refs}\\end{document} Notes { to self
                """, "refs.bib", LIBRARY);

        assertThat(draft.record().entry().title()).isEqualTo("Dock for Göteborg");
        assertThat(authors(draft)).containsExactly("Doe", "Roe", "van Poe");
        assertThat(draft.record().abstractText()).isEqualTo("We save 5% of fuel.");
        assertThat(paragraphs(draft))
                .containsExactly(
                        "Aims", "Dock plans berths by night (see [tides]).", "Old [tides, lost]", "As [cranes] do.");
        assertThat(anchors(draft))
                .containsExactly("[tides] -> 0", "[tides, lost] -> 0", "[tides, lost] -> -1", "[cranes] -> 1");
        assertThat(references(draft)).containsExactly("Tides in small harbours", "Electric cranes");
        assertThat(draft.warnings()).singleElement().asString().contains("no entry for lost");
    }

    @Test
    void readsBiblatex() throws IOException {
        Draft draft = read("a.tex", "\\parencites[3]{tides}{cranes}", "a.bbl", """
                \\entry{tides}{article}{}
                  \\name{author}{1}{}{%
                    {{hash=1}{%
                       family={Doe},
                       given={Jane\\bibnamedelima R.},
                    }}}
                  \\field{title}{Tides in small harbours}
                  \\field{year}{2019}
                \\endentry
                """);

        assertThat(anchors(draft)).containsExactly("[tides, cranes] -> 0", "[tides, cranes] -> -1");
        assertThat(draft.record().references())
                .singleElement()
                .returns("Tides in small harbours", Entry::title)
                .returns(2019, Entry::year)
                .returns("Doe", entry -> entry.authors().getFirst().family());
    }

    @Test
    void opensNothingOutsideItsFolder() throws IOException {
        Path outside = Files.writeString(folder.resolve("outside.tex"), "secret");
        Path inside = Files.createDirectory(folder.resolve("paper"));
        Files.createSymbolicLink(inside.resolve("link.tex"), outside);
        Path main = Files.writeString(
                inside.resolve("main.tex"), "a \\input{../outside} \\input{" + outside + "} \\input link b");

        Draft draft = DraftReader.read(main);

        assertThat(paragraphs(draft)).containsExactly("a b");
        assertThat(draft.warnings()).hasSize(3).allMatch(warning -> warning.contains("was not read"));
    }

    @Test
    void readsACycleOfFilesOnce() throws IOException {
        Files.writeString(folder.resolve("part.tex"), "two \\input{./main}\\input part");
        Draft draft = DraftReader.read(Files.writeString(folder.resolve("main.tex"), "one \\input{part}"));

        assertThat(paragraphs(draft)).containsExactly("one two");
        assertThat(draft.warnings()).hasSize(2).allMatch(warning -> warning.contains("includes itself"));
    }

    @Test
    void deepNestingIsReadAndEndlessExpansionIsRefused() throws IOException {
        assertThat(paragraphs(read("a.tex", "\\emph{".repeat(50_000) + "deep" + "}".repeat(50_000))))
                .containsExactly("deep");
        assertThatThrownBy(() -> read("a.tex", "\\def\\a#1{\\b{#1#1}}\\def\\b#1{\\a{#1#1}}\\a{x}"))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining("limit");
    }

    @Test
    void namesTheLineOfAnUnclosedBrace() {
        assertThatThrownBy(() -> read("a.tex", "\\input{b}", "b.tex", "fine\n\\label{oops\nmore"))
                .hasMessageContainingAll("b.tex", "line 2", "never closed");
    }
}

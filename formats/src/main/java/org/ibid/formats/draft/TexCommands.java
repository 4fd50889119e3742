package org.ibid.formats.draft;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** What the commands and environments of LaTeX and its common packages mean for the text. */
final class TexCommands {
    /** The commands of LaTeX, natbib, apacite and biblatex that take cite keys; not "setcitestyle" or "citetext". */
    static final Pattern CITES =
            Pattern.compile("(?i)(short|new|paren|text|auto|foot|smart|super|full|footfull|online|inline|y)?"
                    + "cite(s|p|t|alp|alt|author|fullauthor|year|yearpar|title|num|n|a|np|anp|asnoun)?");

    static final Set<String> HEADINGS =
            Set.of("part", "chapter", "section", "subsection", "subsubsection", "paragraph", "subparagraph", "caption");

    static final Set<String> ACCENTS = words("' ` ^ \" ~ = . u v H c d b r t k");

    static final Set<String> SPACES =
            Set.of(" ", "\n", "\t", ",", ";", ":", "quad", "qquad", "newline", "linebreak", "hfill", "enspace");

    /** Environments that hold no prose. A paragraph runs on across them. */
    static final Set<String> OPAQUE = words("""
            equation align alignat flalign eqnarray gather multline displaymath math dmath IEEEeqnarray
            tikzpicture picture algorithmic keywords keyword IEEEkeywords""");

    /** Environments that are set in rows, with the number of arguments that give their layout. */
    static final Map<String, Integer> TABLES =
            Map.of("tabular", 1, "longtable", 1, "tabular*", 2, "tabularx", 2, "tabulary", 2);

    /** For each command, how many of its leading arguments are not prose. */
    static final Map<String, Integer> SILENT_ARGUMENTS =
            byCount("""
            label ref eqref pageref autoref cref Cref vref nameref includegraphics url path href doi index vspace hspace
            color textcolor colorbox cellcolor rowcolor arrayrulecolor raisebox scalebox rotatebox parbox documentclass usepackage
            RequirePackage bibliographystyle setcitestyle citestyle pagestyle thispagestyle pagenumbering hyphenation
            cline cmidrule thanks Thanks thanksref inst email ead orcid orcidlink orcidID affil affiliation address
            institute authornote corref fnref tnoteref textsuperscript IEEEauthorblockA IEEEauthorrefmark date keywords
            keyword ccsdesc todo marginpar ensuremath phantom captionsetup graphicspath hypersetup lstset tikzset
            lstinputlisting linespread bibinfo bibfield natexlab selectlanguage foreignlanguage titlerunning
            authorrunning urlstyle newtheorem newlength newcounter stepcounter""", """
            setlength addtolength setcounter addtocounter resizebox multicolumn multirow rule fontsize fcolorbox
            markboth DeclareMathOperator""", "definecolor addcontentsline newenvironment renewenvironment NewDocumentCommand");

    /** For each environment, how many arguments give its layout. */
    static final Map<String, Integer> LAYOUT_ARGUMENTS = byCount(
            "minipage subfigure subtable multicols adjustbox spacing thebibliography otherlanguage",
            "wrapfigure wraptable");

    private TexCommands() {}

    /** Maps the words of the first list to 1, those of the second to 2, and so on. */
    private static Map<String, Integer> byCount(String... lists) {
        Map<String, Integer> counts = new HashMap<>();
        for (int list = 0; list < lists.length; list++) {
            for (String word : words(lists[list])) {
                counts.put(word, list + 1);
            }
        }
        return Map.copyOf(counts);
    }

    private static Set<String> words(String list) {
        return Set.of(list.split("\\s+"));
    }
}

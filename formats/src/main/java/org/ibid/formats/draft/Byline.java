package org.ibid.formats.draft;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ibid.formats.Contributor;
import org.ibid.formats.Names;

/** Finds the authors in the lines under a title, among footnote marks, affiliations and addresses. */
final class Byline {
    static final Pattern LABELLED = Pattern.compile("(?i)authors?: *(.+)");

    private static final char LINE_END = '|';
    private static final Pattern SEPARATOR = Pattern.compile("[,;&·•*∗†‡§¶⋆♠♣♦♥\\p{N}\\t]|\\band\\b");
    private static final Pattern NAME =
            Pattern.compile("\\p{Lu}[\\p{L}\\p{M}.'’-]*+(?: [\\p{L}\\p{M}.'’-]++){0,4} \\p{Lu}[\\p{L}\\p{M}.'’-]*+");
    private static final Pattern INSTITUTION = Pattern.compile("(?iu)@|\\b(univers|institu|departm?|dept|school|facult"
            + "|college|laborator|labs?\\b|cent(er|re)|research|academy|hospital|inc\\b|ltd|gmbh|corporation|anonym"
            + "|science|engineering|technolog)");

    private Byline() {}

    /** Marks the breaks between blocks, lines and names in the argument of LaTeX's author command. */
    static List<TexToken> markLines(List<TexToken> tokens) {
        return tokens.stream()
                .map(token -> token.kind() != TexToken.Kind.COMMAND
                        ? token
                        : switch (token.text()) {
                            case "and", "And", "AND" -> TexToken.PARAGRAPH;
                            case "\\" -> TexToken.character(LINE_END);
                            case "quad", "qquad", "enspace", "hfill" -> TexToken.character(',');
                            default -> token;
                        })
                .toList();
    }

    /** The names in the text of marked tokens, in which each paragraph starts with its lines of names. */
    static List<Contributor> ofBlocks(String text) {
        return text.lines()
                .flatMap(block -> ofLines(List.of(block.split("\\" + LINE_END))).stream())
                .distinct()
                .toList();
    }

    /** The names on the lines that come before the first one that holds something else. */
    static List<Contributor> ofLines(List<String> lines) {
        List<Contributor> authors = new ArrayList<>();
        for (String line : lines) {
            Matcher labelled = LABELLED.matcher(line);
            if (labelled.matches()) {
                return Names.parseList(labelled.group(1));
            }
            List<String> parts = parts(line);
            List<String> names = parts.stream().takeWhile(Byline::isName).toList();
            authors.addAll(Names.parseEach(names));
            if (names.size() < parts.size()) {
                break;
            }
        }
        return authors;
    }

    /** Whether a line names authors even where no abstract follows. A heading can look like one name, but has no comma. */
    static boolean isEvident(String line) {
        List<String> parts = parts(line);
        return LABELLED.matcher(line).matches()
                || (line.contains(",") && parts.size() > 1 && parts.stream().allMatch(Byline::isName));
    }

    private static List<String> parts(String line) {
        return SEPARATOR
                .splitAsStream(line)
                .map(String::strip)
                .filter(part -> part.length() > 2)
                .toList();
    }

    private static boolean isName(String text) {
        return NAME.matcher(text).matches() && !INSTITUTION.matcher(text).find();
    }
}

package org.ibid.formats.draft;

import java.util.regex.Pattern;

/** The headings that give a manuscript without markup its structure. */
final class Sections {
    private static final String NUMBER = "(?:[\\dIVX]{1,4}\\.? )?";

    /** Matches the heading alone, or the start of an abstract that follows it on the same line. */
    static final Pattern ABSTRACT = Pattern.compile("(?i:abstract)(?: ?[.:—–-] ?|$| (?=\\p{Lu}\\p{Ll}* \\p{Ll}))");

    static final Pattern REFERENCES = Pattern.compile(
            "(?i)" + NUMBER + "(references|bibliography|works cited|literature cited|references and notes):?");

    /** A heading that may follow the reference list. */
    static final Pattern APPENDIX = Pattern.compile(
            "(?i)(?:[A-Z\\d]\\.? )?(appendix|appendices|supplementa(ry|l)|acknowledge?ments?|figure (legend|caption)s|tables$)\\b.{0,80}");

    /** The label of a numbered reference: "[12]" or "12.". */
    static final Pattern LABEL = Pattern.compile("(?:\\[(\\d{1,3})]|(\\d{1,3})\\.(?=\\s))\\s*");

    /** Names come first in a reference, and end in a comma, an initial, "and" or the year. */
    private static final Pattern FIRST_AUTHOR = Pattern.compile(
            "(?!In |Proc|Journal )(?:\\p{Ll}{2,3} ){0,2}\\p{Lu}[^\\d,.:]{0,40}?(?:, \\p{Lu}|(?<=\\p{Lu})\\.| and \\p{Lu}|\\.? \\(?\\d{4})");

    private Sections() {}

    /** Whether a heading at the top opens the text, and so is no title. */
    static boolean isFirstSection(String heading) {
        return heading.matches("(?i)" + NUMBER + "(abstract|summary|introduction|background|related work)");
    }

    /** Whether a line without a label or an indent looks like the first of a reference. */
    static boolean startsReference(String line) {
        return FIRST_AUTHOR.matcher(line).lookingAt() || APPENDIX.matcher(line).matches();
    }

    /** Whether the text ends as a sentence does, and so is no heading. */
    static boolean endsSentence(String text) {
        return text.substring(Math.max(0, text.length() - 2)).matches("(?s).*[.?!][”\")]?");
    }

    /** Whether a line is one of these headings, which never shares a paragraph with its neighbours. */
    static boolean isHeading(String line) {
        return ABSTRACT.matcher(line).matches() || REFERENCES.matcher(line).matches();
    }
}

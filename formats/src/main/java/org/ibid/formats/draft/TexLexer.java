package org.ibid.formats.draft;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ibid.formats.FormatException;

/** Cuts one TeX file into tokens, without its comments and verbatim text. */
final class TexLexer {
    private static final Pattern VERBATIM =
            Pattern.compile(" ?\\{([vV]erbatim\\*?|lstlisting|minted|comment|filecontents\\*?|CCSXML)}");
    private static final Set<String> TAKE_ADDRESS = Set.of("url", "href", "doi", "path", "nolinkurl");
    private static final String ESCAPED = "%&_$#";

    private final String source;
    private final List<TexToken> tokens = new ArrayList<>();
    private int position;
    private int depth;
    private int outermostBrace;
    private boolean inAddress;

    private TexLexer(String source) {
        this.source = source;
    }

    /** The tokens, of which the last is a space. */
    static List<TexToken> tokens(String source) throws FormatException {
        var lexer = new TexLexer(source.replace("\r\n", "\n").replace('\r', '\n'));
        while (lexer.position < lexer.source.length()) {
            lexer.step();
        }
        if (lexer.depth > 0) {
            long line =
                    lexer.source.substring(0, lexer.outermostBrace + 1).lines().count();
            throw new FormatException(line, "a brace is opened and never closed");
        }
        lexer.tokens.add(TexToken.SPACE);
        return lexer.tokens;
    }

    private void step() {
        char next = source.charAt(position++);
        switch (next) {
            case '\\' -> command();
            case '{' -> {
                outermostBrace = depth++ == 0 ? position - 1 : outermostBrace;
                tokens.add(TexToken.OPEN);
            }
            case '}' -> {
                depth = Math.max(0, depth - 1);
                inAddress = false;
                tokens.add(TexToken.CLOSE);
            }
            case '\n' -> tokens.add(skipBlankLine() ? TexToken.PARAGRAPH : TexToken.SPACE);
            default -> {
                if (inAddress) {
                    tokens.add(TexToken.character(next));
                } else {
                    character(next);
                }
            }
        }
    }

    private void character(char next) {
        switch (next) {
            case '%' -> comment();
            case '$' -> tokens.add(TexToken.MATH);
            case '~', '\t', '&' -> tokens.add(TexToken.SPACE);
            case '`' -> tokens.add(TexToken.character(skip("`") ? '“' : '‘'));
            case '\'' -> tokens.add(TexToken.character(skip("'") ? '”' : '\''));
            default -> tokens.add(TexToken.character(next));
        }
    }

    private void comment() {
        skipPast("\n");
        if (skipBlankLine()) {
            tokens.add(TexToken.PARAGRAPH);
        }
    }

    private void command() {
        int start = position;
        while (position < source.length() && isLetter(source.charAt(position))) {
            position++;
        }
        if (position > start) {
            word(source.substring(start, position));
        } else if (position < source.length()) {
            char symbol = source.charAt(position++);
            boolean escaped = ESCAPED.indexOf(symbol) >= 0;
            tokens.add(escaped ? TexToken.character(symbol) : TexToken.command(String.valueOf(symbol)));
        }
    }

    private void word(String name) {
        if ((name.equals("verb") || name.equals("lstinline")) && position + 1 < source.length()) {
            inlineVerbatim();
        } else if (name.equals("endinput") || (name.equals("end") && depth == 0 && skip("{document}"))) {
            position = source.length();
        } else if (!(name.equals("begin") && skipVerbatim())) {
            tokens.add(TexToken.command(name));
            skipSpaces();
            inAddress = TAKE_ADDRESS.contains(name) && source.startsWith("{", position);
        }
    }

    private void inlineVerbatim() {
        skip("*");
        char opening = source.charAt(position++);
        char closing = opening == '{' ? '}' : opening;
        while (position < source.length() && source.charAt(position) != '\n') {
            if (source.charAt(position++) == closing) {
                return;
            }
        }
    }

    private boolean skipVerbatim() {
        Matcher environment = VERBATIM.matcher(source).region(position, source.length());
        if (depth > 0 || !environment.lookingAt()) {
            return false;
        }
        skipPast("\\end{" + environment.group(1) + "}");
        return true;
    }

    private boolean skipBlankLine() {
        skipSpaces();
        return source.startsWith("\n", position);
    }

    private void skipSpaces() {
        while (source.startsWith(" ", position) || source.startsWith("\t", position)) {
            position++;
        }
    }

    private boolean skip(String expected) {
        boolean found = source.startsWith(expected, position);
        position += found ? expected.length() : 0;
        return found;
    }

    private void skipPast(String end) {
        int found = source.indexOf(end, position);
        position = found < 0 ? source.length() : found + end.length();
    }

    private static boolean isLetter(char character) {
        return character == '@' || (character < 128 && Character.isLetter(character));
    }
}

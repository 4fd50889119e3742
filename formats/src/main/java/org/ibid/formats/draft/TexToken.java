package org.ibid.formats.draft;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A unit of TeX input: one character, or a command under its name without the backslash. */
record TexToken(Kind kind, String text) {
    static final TexToken OPEN = new TexToken(Kind.OPEN, "{");
    static final TexToken CLOSE = new TexToken(Kind.CLOSE, "}");
    static final TexToken MATH = new TexToken(Kind.MATH, "$");
    static final TexToken PARAGRAPH = new TexToken(Kind.PARAGRAPH, " ");
    static final TexToken END = new TexToken(Kind.END, "");

    private static final List<TexToken> ASCII = IntStream.range(0, 128)
            .mapToObj(code -> new TexToken(Kind.CHARACTER, Character.toString(code)))
            .toList();

    static final TexToken SPACE = character(' ');

    enum Kind {
        CHARACTER,
        COMMAND,
        OPEN,
        CLOSE,
        MATH,
        PARAGRAPH,
        /** The end of the input, or of an argument whose text goes elsewhere. */
        END
    }

    static TexToken character(char character) {
        return character < ASCII.size()
                ? ASCII.get(character)
                : new TexToken(Kind.CHARACTER, String.valueOf(character));
    }

    static TexToken command(String name) {
        return new TexToken(Kind.COMMAND, name);
    }

    /** The characters among the tokens, as in a key or a file's name. */
    static String literal(List<TexToken> tokens) {
        return tokens.stream()
                .filter(token -> token.kind == Kind.CHARACTER)
                .map(TexToken::text)
                .collect(Collectors.joining())
                .strip();
    }

    boolean is(char character) {
        return kind == Kind.CHARACTER && text.charAt(0) == character;
    }

    boolean isCommand(String name) {
        return kind == Kind.COMMAND && text.equals(name);
    }
}

package org.ibid.formats.draft;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ibid.formats.FormatException;
import org.ibid.formats.Limits;
import org.ibid.formats.draft.TexToken.Kind;

/**
 * The tokens still to be read, as a stack of files and macro expansions. Every token that enters counts against one
 * budget, which bounds the time and memory that any draft can take.
 */
final class TexInput {
    private static final int TOKEN_BUDGET = Limits.RECORD_CHARS;
    private static final Pattern CONDITIONAL = Pattern.compile("if(?!f$|thenelse).+");

    private final Deque<Frame> frames = new ArrayDeque<>();
    private long spent;

    private static final class Frame {
        final String file;
        final List<TexToken> tokens;
        int next;

        Frame(String file, List<TexToken> tokens) {
            this.file = file;
            this.tokens = tokens;
        }
    }

    void push(List<TexToken> tokens) throws FormatException {
        pushFile("", tokens);
    }

    void pushFile(String file, List<TexToken> tokens) throws FormatException {
        spend(tokens.size() + 1);
        frames.push(new Frame(file, tokens));
    }

    void spend(int tokens) throws FormatException {
        spent += tokens;
        if (spent > TOKEN_BUDGET) {
            throw new FormatException("with its files and macros expanded, the draft is longer than the limit of "
                    + TOKEN_BUDGET / 1_000_000 + " million characters");
        }
    }

    boolean isReading(String file) {
        return frames.stream().anyMatch(frame -> frame.file.equals(file));
    }

    /** Whether files and macros are nested so deeply that they must be calling themselves. */
    boolean isTooDeep() {
        return frames.size() >= Limits.NESTING;
    }

    TexToken peek() {
        while (!frames.isEmpty()) {
            Frame frame = frames.element();
            if (frame.next < frame.tokens.size()) {
                return frame.tokens.get(frame.next);
            }
            frames.pop();
        }
        return TexToken.END;
    }

    TexToken next() {
        TexToken token = peek();
        if (!frames.isEmpty()) {
            frames.element().next++;
        }
        return token;
    }

    /** Takes the next token if it is this one. */
    boolean skip(TexToken token) {
        boolean found = peek().equals(token);
        if (found) {
            next();
        }
        return found;
    }

    /** Whether this token comes after any spaces, which are dropped. */
    boolean comes(TexToken token) {
        while (peek().is(' ')) {
            next();
        }
        return peek().equals(token);
    }

    /** A group without its braces, or else one token. */
    List<TexToken> argument() {
        if (comes(TexToken.OPEN)) {
            next();
            return until(TexToken.CLOSE::equals);
        }
        return peek().kind() == Kind.END ? List.of() : List.of(next());
    }

    /** The characters of the argument that follows any star and options. */
    String name() {
        skipOptions();
        return TexToken.literal(argument());
    }

    /** What stands in square brackets, if they come next. */
    List<TexToken> option() {
        return skip(TexToken.character('['))
                ? until(token -> token.is(']') || token.kind() == Kind.PARAGRAPH)
                : List.of();
    }

    /** Drops a star and the options before an argument. */
    void skipOptions() {
        skip(TexToken.character('*'));
        while (comes(TexToken.character('['))) {
            option();
        }
    }

    /** The tokens before the first one outside braces that passes the test, which is dropped. */
    List<TexToken> until(Predicate<TexToken> isLast) {
        List<TexToken> taken = new ArrayList<>();
        for (int depth = 0; peek().kind() != Kind.END; ) {
            TexToken token = next();
            if (depth <= 0 && isLast.test(token)) {
                break;
            }
            depth += token.kind() == Kind.OPEN ? 1 : token.kind() == Kind.CLOSE ? -1 : 0;
            taken.add(token);
        }
        return taken;
    }

    /** As in TeX, mathematics cannot run past the end of a paragraph. */
    void skipMath(TexToken closing) {
        boolean doubled = skip(TexToken.MATH);
        until(token -> token.equals(closing) || token.kind() == Kind.PARAGRAPH);
        if (doubled) {
            skip(closing);
        }
    }

    /** Drops the false branch of a conditional, with any conditionals in it. */
    void skipConditional() {
        for (int open = 1; open > 0 && peek().kind() != Kind.END; ) {
            TexToken token = next();
            if (token.isCommand("fi") || (open == 1 && token.isCommand("else"))) {
                open--;
            } else if (token.kind() == Kind.COMMAND
                    && CONDITIONAL.matcher(token.text()).matches()) {
                open++;
            }
        }
    }

    /** The items of an argument that is a list, such as cite keys. */
    List<String> names() {
        return Stream.of(name().split(","))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }

    /** TeX's own form of {@code \input} takes a name that ends at a space. */
    String fileName() {
        return comes(TexToken.OPEN)
                ? name()
                : TexToken.literal(until(token -> token.text().equals(" ")));
    }
}

package org.ibid.engine.link;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ibid.api.IbidException;
import org.ibid.formats.Problem;

/**
 * The user's own decisions about identity, one to a line. A value that holds spaces goes in double quotes, and a
 * comment starts with {@code #}.
 *
 * <pre>
 * merge works WORK WORK...
 * merge people PERSON PERSON...
 * split work WORK PART...        # each part is an identifier, a title or a year of the work to take out
 * split person PERSON WORK...    # these works are by a namesake
 * </pre>
 */
public final class Corrections {
    public static final Corrections NONE = new Corrections(List.of());

    /** Word processors turn straight quotes into curly ones. */
    private static final Pattern TOKEN = Pattern.compile("[\"“]([^\"”]*)[\"”]|(\\S+)", Pattern.UNICODE_CHARACTER_CLASS);

    private final List<Correction> lines;

    private Corrections(List<Correction> lines) {
        this.lines = List.copyOf(lines);
    }

    /**
     * Reads the text of a corrections file.
     *
     * @param source the name of the file, for messages
     * @throws IbidException naming the file and line of the first mistake
     */
    public static Corrections parse(String source, String text) {
        List<Correction> corrections = new ArrayList<>();
        List<String> lines = text.lines().toList();
        for (int line = 1; line <= lines.size(); line++) {
            List<String> tokens = tokens(lines.get(line - 1), source, line);
            if (!tokens.isEmpty()) {
                corrections.add(correction(tokens, source, line));
            }
        }
        return new Corrections(corrections);
    }

    /** The corrections of several files together. */
    public static Corrections concat(List<Corrections> files) {
        return new Corrections(
                files.stream().flatMap(file -> file.lines.stream()).toList());
    }

    public int size() {
        return lines.size();
    }

    List<Correction> of(Action action) {
        return lines.stream().filter(line -> line.action() == action).toList();
    }

    private static List<String> tokens(String text, String source, int line) {
        List<String> tokens = new ArrayList<>();
        Matcher matcher = TOKEN.matcher(text);
        while (matcher.find() && !matcher.group().startsWith("#")) {
            String bare = matcher.group(2);
            if (bare != null && (bare.startsWith("\"") || bare.startsWith("“"))) {
                throw mistake(source, line, "a quote is not closed");
            }
            tokens.add(bare == null ? matcher.group(1) : bare);
        }
        return tokens;
    }

    private static Correction correction(List<String> tokens, String source, int line) {
        String opening = String.join(" ", tokens.subList(0, Math.min(2, tokens.size())));
        Action action = switch (opening.toLowerCase(Locale.ROOT)) {
            case "merge works", "merge work" -> Action.MERGE_WORKS;
            case "merge people", "merge person" -> Action.MERGE_PEOPLE;
            case "split work", "split works" -> Action.SPLIT_WORK;
            case "split person", "split people" -> Action.SPLIT_PERSON;
            default -> {
                List<String> forms =
                        Arrays.stream(Action.values()).map(known -> known.form).toList();
                throw mistake(source, line, "'" + opening + "' is no correction; write " + String.join(", or ", forms));
            }
        };
        if (tokens.size() < 4) {
            throw mistake(source, line, "too few values; write " + action.form);
        }
        return new Correction(action, tokens.get(2), List.copyOf(tokens.subList(3, tokens.size())), source, line);
    }

    private static IbidException mistake(String source, int line, String cause) {
        return new IbidException(new Problem(source, line, cause).toString());
    }

    enum Action {
        MERGE_WORKS("merge works WORK WORK..."),
        MERGE_PEOPLE("merge people PERSON PERSON..."),
        SPLIT_WORK("split work WORK PART..."),
        SPLIT_PERSON("split person PERSON WORK...");

        private final String form;

        Action(String form) {
            this.form = form;
        }
    }

    /** One line: an action on the work or person that {@code subject} names. */
    record Correction(Action action, String subject, List<String> values, String source, int line) {
        Problem problem(String cause) {
            return new Problem(source, line, cause);
        }
    }
}

package org.ibid.formats.bibtex;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ibid.formats.FormatException;
import org.ibid.formats.Limits;
import org.ibid.formats.Text;
import org.ibid.formats.fields.Vocabulary;

/**
 * BibTeX's syntax. It is more lenient than BibTeX, because databases write spaces in field names and anything in keys.
 * One parser serves one file, whose {@code @string} definitions it keeps.
 */
final class BibtexParser {
    private static final int LONG_STRING = 500;
    private static final Pattern START = Pattern.compile("(?m)^[ \\t]*+%.*+|@[ \\t]*+(\\w{1,40}+)\\s*+([{(])");

    /** BibTeX takes text between entries for a comment, but a field there shows an entry whose braces are wrong. */
    private static final Pattern STRAY_FIELD = Pattern.compile("(?m)^[ \\t,]*+[\\w-]{1,40}+[ \\t]*+=[ \\t]*+[{\"\\d]");

    /** An entry whose fields have their normal names, and their TeX as it was written. */
    record Item(String key, Map<String, String> fields, long line) {}

    private final Map<String, String> strings = new HashMap<>();
    private long expandedChars;
    private String text = "";
    private int place;
    private long line;

    /** Passes on the entries in a stretch of the file that starts at {@code firstLine}. */
    void parse(String stretch, long firstLine, Consumer<Item> items) throws FormatException {
        text = stretch;
        line = firstLine;
        place = 0;
        int counted = 0;
        int afterEntry = 0;
        boolean commented = false;
        for (Matcher start = START.matcher(text); start.find(place); ) {
            place = start.end();
            if (start.group(1) == null) {
                continue;
            }
            line += lineBreaks(counted, start.start());
            counted = start.start();
            char close = start.group(2).equals("{") ? '}' : ')';
            switch (start.group(1).toLowerCase(Locale.ROOT)) {
                case "comment", "preamble" -> commented = true;
                case "string" -> strings.putAll(fields(close));
                default -> items.accept(new Item(key(close), fields(close), line));
            }
            Limits.check(strings.size(), Limits.RECORD_PARTS, "@string definitions", line);
            afterEntry = place;
        }
        Matcher stray = STRAY_FIELD.matcher(text).region(afterEntry, text.length());
        if (!commented && stray.find()) {
            throw new FormatException(
                    line + lineBreaks(counted, stray.start()),
                    "fields outside any entry are skipped; check the braces above");
        }
    }

    private long lineBreaks(int from, int to) {
        return text.substring(from, to).chars().filter(c -> c == '\n').count();
    }

    private String key(char close) throws FormatException {
        int start = place;
        String key = until(",=" + close);
        if (peek() == '=') {
            place = start;
            return "";
        }
        return key;
    }

    private Map<String, String> fields(char close) throws FormatException {
        Map<String, String> fields = new HashMap<>();
        while (skipSeparators() != close) {
            String name = until("={}\",");
            if (peek() != '=') {
                throw damaged("\"=\" is missing after " + Text.quote(name));
            }
            place++;
            fields.putIfAbsent(Vocabulary.normal(name), value(close));
            Limits.check(fields.size(), Limits.RECORD_PARTS, "fields in one entry", line);
        }
        place++;
        return fields;
    }

    private String value(char close) throws FormatException {
        var value = new StringBuilder();
        while (true) {
            char first = skipSpace();
            if (first == '{' || first == '"') {
                value.append(delimited(first == '{' ? '}' : '"'));
            } else {
                value.append(expand(until(",#\n" + close)));
            }
            Limits.check(value.length(), Limits.RECORD_CHARS, "characters in one field", line);
            if (skipSpace() != '#') {
                return value.toString();
            }
            place++;
        }
    }

    private String expand(String word) throws FormatException {
        String value = strings.getOrDefault(Vocabulary.normal(word), word);
        // Definitions that repeat each other would otherwise grow exponentially.
        expandedChars += value.length() > LONG_STRING ? value.length() : 0;
        Limits.check(expandedChars, Limits.RECORD_CHARS, "characters from long @string definitions", line);
        return value;
    }

    private String delimited(char end) throws FormatException {
        int start = ++place;
        for (int depth = 0; depth > 0 || peek() != end; place++) {
            switch (peek()) {
                case '{' -> Limits.check(++depth, Limits.NESTING, "levels of braces", line);
                case '}' -> depth--;
                case '\\' -> place += isEscape(end, depth) ? 1 : 0;
                default -> {}
            }
        }
        return text.substring(start, place++);
    }

    /** A path that ends in a backslash, as in {@code file = {C:\},}, escapes nothing. */
    private boolean isEscape(char end, int depth) {
        return !(depth == 0 && (text.startsWith(end + ",\n", place + 1) || text.startsWith(end + "\n}", place + 1)));
    }

    private String until(String stops) throws FormatException {
        int start = place;
        while (stops.indexOf(peek()) < 0) {
            place++;
        }
        return text.substring(start, place).strip();
    }

    private char skipSeparators() throws FormatException {
        while (skipSpace() == ',') {
            place++;
        }
        return peek();
    }

    private char skipSpace() throws FormatException {
        while (Text.isBlank(peek()) || peek() == '%') {
            if (peek() == '%') {
                until("\n");
            }
            place++;
        }
        return peek();
    }

    private char peek() throws FormatException {
        if (place >= text.length()) {
            throw damaged("a brace or a quotation mark is not closed");
        }
        return text.charAt(place);
    }

    private FormatException damaged(String cause) {
        return new FormatException(line, "the entry is skipped: " + cause);
    }
}

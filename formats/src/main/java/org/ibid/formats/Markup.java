package org.ibid.formats;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;

/** Removes the HTML that databases leave in titles and abstracts. */
public final class Markup {
    private static final Pattern INLINE_TAG = Pattern.compile(
            "(?i)</?(?:jats:)?(?:i|b|u|em|strong|su[bp]|inf|scp?|italic|bold|span|mml:\\w+)(?: [\\w:-]+=[^<>]{0,200})?/?>");
    private static final Pattern BLOCK_TAG = Pattern.compile("(?i)</?(?:jats:)?(?:p|br|h\\d|sec|title) ?/?>");
    private static final Pattern ENTITY = Pattern.compile("&#?\\w{1,32};");

    private Markup() {}

    /** The text on one line, without tags and with entities decoded. A lone "&lt;" is kept. */
    public static String plain(String text) {
        return Text.squeeze(decode(text));
    }

    /** Like {@link #plain}, but the lines stay as they are. */
    public static String decode(String text) {
        String plain = text.replace('\u00a0', ' ');
        if (plain.indexOf('&') >= 0) {
            plain = ENTITY.matcher(plain).replaceAll(entity -> Matcher.quoteReplacement(entity(entity.group())));
        }
        if (plain.indexOf('<') >= 0) {
            plain = BLOCK_TAG.matcher(INLINE_TAG.matcher(plain).replaceAll("")).replaceAll(" ");
        }
        return plain;
    }

    /** The text that an entity or character reference stands for, or the reference itself if it is unknown. */
    public static String entity(String reference) {
        return Entities.KNOWN.size() < Entities.MOST_KNOWN
                ? Entities.KNOWN.computeIfAbsent(reference, Entities::parse)
                : Objects.requireNonNullElseGet(Entities.KNOWN.get(reference), () -> Entities.parse(reference));
    }

    /** The Markdown parser knows HTML's names, which include the ISO sets that article DTDs declare. */
    private static final class Entities {
        static final int MOST_KNOWN = 4_000;
        static final Map<String, String> KNOWN = new ConcurrentHashMap<>();
        static final Parser PARSER = Parser.builder().build();

        static String parse(String reference) {
            Node paragraph = PARSER.parse(reference).getFirstChild();
            return paragraph != null && paragraph.getFirstChild() instanceof org.commonmark.node.Text text
                    ? text.getLiteral()
                    : reference;
        }
    }
}

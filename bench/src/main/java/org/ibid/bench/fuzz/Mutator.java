package org.ibid.bench.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Damages a sample as files get damaged, and as a parser's author might not expect. */
final class Mutator {
    private static final int MOST_MUTATIONS = 8;
    private static final int LONGEST_SLICE = 64;
    /** Long enough for a pattern that recurses to overflow the stack, and for quadratic work to show. */
    private static final int FLOOD_BYTES = 200_000;

    private static final int FLOOD_ODDS = 500;
    private static final List<String> TOKENS = List.of(
            "{",
            "}",
            "[",
            "]",
            "(",
            ")",
            "<",
            ">",
            "\"",
            "'",
            "\\",
            "\n",
            "\r",
            "\t",
            " ",
            ",",
            ", ",
            ";",
            "; ",
            "|",
            "-",
            "- ",
            ".",
            "=",
            "#",
            "@",
            "%",
            "$",
            "&",
            "&#0;",
            "&x;",
            "/",
            "\0",
            "\ufeff",
            "\u00ad",
            "\u00a0",
            "\u0130",
            "\u0663",
            "\ud835\udc00",
            "0",
            "-1",
            "99999999999999999999",
            "(2001)",
            "10.1000/",
            " and ",
            "null",
            "A.",
            "<p>",
            "</p>");

    /** Words, innermost elements, text and attribute values, JSON values, and lines. */
    private static final List<Pattern> VALUES = Stream.of(
                    "\\w+",
                    "<([\\w-]+)[^<>]*>[^<>]*</\\1>|<[^<>]*/>",
                    "(?<=>)[^<>]+(?=<)|(?<==\")[^\"]+",
                    "(?<=: )(?:\"[^\"]*\"|\\w+|\\[[^\\[\\]]*]|\\{[^{}]*})",
                    ".+\n")
            .map(Pattern::compile)
            .toList();

    private Mutator() {}

    static byte[] mutate(byte[] sample, RandomGenerator random) {
        return random.nextBoolean() ? mutateBytes(sample, random) : mutateValues(sample, random);
    }

    /** Leaves most of the syntax sound, which takes an input past the XML or JSON library and into our own code. */
    private static byte[] mutateValues(byte[] sample, RandomGenerator random) {
        List<MatchResult> values = VALUES.get(random.nextInt(VALUES.size()))
                .matcher(new String(sample, ISO_8859_1))
                .results()
                .toList();
        byte[] input = sample;
        for (MatchResult value : values.reversed()) {
            if (random.nextInt(values.size()) < MOST_MUTATIONS / 2) {
                byte[] other = values.get(random.nextInt(values.size())).group().getBytes(ISO_8859_1);
                input = replace(
                        input,
                        value.start(),
                        random.nextBoolean() ? value.start() : value.end(),
                        switch (random.nextInt(4)) {
                            case 0 -> new byte[0];
                            case 1 -> token(random);
                            default -> random.nextInt(FLOOD_ODDS) == 0 ? flood(other) : other;
                        });
            }
        }
        return Arrays.equals(input, sample) ? mutateBytes(sample, random) : input;
    }

    private static byte[] mutateBytes(byte[] sample, RandomGenerator random) {
        byte[] input = sample;
        for (int mutations = random.nextInt(1, MOST_MUTATIONS + 1); mutations > 0; mutations--) {
            int at = random.nextInt(input.length + 1);
            int sliceEnd = Math.min(at + random.nextInt(1, LONGEST_SLICE), input.length);
            input = switch (random.nextInt(12)) {
                case 0 -> replace(input, at, Math.min(at + 1, input.length), new byte[] {(byte) random.nextInt()});
                case 1, 2 -> replace(input, at, sliceEnd, new byte[0]);
                case 3 -> replace(input, at, random.nextInt(4) == 0 ? input.length : sliceEnd, piece(sample, random));
                case 4, 5 -> replace(input, at, Math.min(at + 1, input.length), piece(sample, random));
                default ->
                    replace(
                            input,
                            at,
                            at,
                            random.nextInt(FLOOD_ODDS) == 0 ? flood(piece(sample, random)) : piece(sample, random));
            };
        }
        return input;
    }

    /** A token that means something to some parser, or a slice of the sample, which has this parser's own. */
    private static byte[] piece(byte[] sample, RandomGenerator random) {
        if (random.nextBoolean()) {
            return token(random);
        }
        int from = random.nextInt(sample.length);
        return Arrays.copyOfRange(sample, from, Math.min(from + random.nextInt(1, LONGEST_SLICE), sample.length));
    }

    private static byte[] token(RandomGenerator random) {
        return TOKENS.get(random.nextInt(TOKENS.size())).getBytes(UTF_8);
    }

    private static byte[] flood(byte[] piece) {
        byte[] flood = new byte[FLOOD_BYTES - FLOOD_BYTES % piece.length];
        for (int i = 0; i < flood.length; i++) {
            flood[i] = piece[i % piece.length];
        }
        return flood;
    }

    private static byte[] replace(byte[] input, int from, int to, byte[] replacement) {
        return ByteBuffer.allocate(input.length - (to - from) + replacement.length)
                .put(input, 0, from)
                .put(replacement)
                .put(input, to, input.length - to)
                .array();
    }
}

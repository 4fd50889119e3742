package org.ibid.formats.tei;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.ibid.formats.Body;
import org.ibid.formats.Body.Anchor;

/**
 * Repairs words that were broken at line ends, such as "va- riety", and keeps real hyphens, as in "zero- shot". The
 * evidence is how the same document spells the word where it is not broken.
 */
public final class BrokenWords {
    private static final Set<String> CONJUNCTIONS = Set.of("and", "or", "nor", "to", "vs", "versus");
    private static final int SHORTEST_PART = 3;
    private static final int LONGEST_WORD = 40;
    private static final int SLOTS = 1 << 13;
    private static final int MOST_PROBES = 16;
    private static final long EMPTY_HASH = 1;

    /** How often each word and each hyphenated pair occurs, by its 64-bit hash, with linear probing. */
    private final long[] hashes;

    private final int[] counts;

    public BrokenWords(String evidence) {
        int slots = Math.clamp(Integer.highestOneBit(evidence.length() / 4), SLOTS, SLOTS << 5);
        hashes = new long[slots];
        counts = new int[slots];
        int previous = 0;
        for (int start = 0; start < evidence.length(); start++) {
            int end = wordEnd(evidence, start);
            if (end > start) {
                if (!isBreak(evidence, end) && !isBreak(evidence, start - 2)) {
                    add(hash(EMPTY_HASH, evidence, start, end));
                    if (start > 1 && evidence.charAt(start - 1) == '-') {
                        add(hash(EMPTY_HASH, evidence, previous, end));
                    }
                }
                previous = start;
                start = end;
            }
        }
    }

    public String repair(String text) {
        return text.contains("- ") ? repair(new Body(text, List.of())).text() : text;
    }

    /** Also puts back real hyphens that GROBID took for breaks, as it does in titles and abstracts: "part-ofspeech". */
    String restore(String broken) {
        String text = repair(broken);
        var restored = new StringBuilder();
        int copied = 0;
        for (int start = 0; start < text.length(); start++) {
            int end = wordEnd(text, start);
            int hyphen = end - start <= LONGEST_WORD ? lostHyphen(text, start, end) : -1;
            if (hyphen >= 0) {
                restored.append(text, copied, hyphen).append('-');
                copied = hyphen;
            }
            start = end;
        }
        return copied == 0 ? text : restored.append(text, copied, text.length()).toString();
    }

    /** Where the document mostly hyphenates a word that it hardly uses whole, or -1. */
    private int lostHyphen(String text, int start, int end) {
        int whole = end - start > 2 * SHORTEST_PART ? count(hash(EMPTY_HASH, text, start, end)) : Integer.MAX_VALUE;
        for (int cut = start + 2; whole <= 1 && cut <= end - 2; cut++) {
            if (count(hyphenated(hash(EMPTY_HASH, text, start, cut), text, cut, end)) > whole) {
                return cut;
            }
        }
        return -1;
    }

    private static long hyphenated(long left, String text, int start, int end) {
        return hash(hash(left, "-", 0, 1), text, start, end);
    }

    Body repair(Body body) {
        String text = body.text();
        var repaired = new StringBuilder(text.length());
        var removed = IntStream.builder();
        int copied = 0;
        for (int hyphen = text.indexOf("- "); hyphen >= 0; hyphen = text.indexOf("- ", hyphen + 2)) {
            if (isBreak(text, hyphen)) {
                int kept = hyphen + keptChars(text, hyphen);
                repaired.append(text, copied, kept);
                copied = hyphen + 2;
                for (int place = kept; place < copied; place++) {
                    removed.add(place);
                }
            }
        }
        int[] gaps = removed.build().toArray();
        return new Body(
                repaired.append(text, copied, text.length()).toString(),
                body.anchors().stream()
                        .map(old -> new Anchor(moved(old.start(), gaps), moved(old.end(), gaps), old.reference()))
                        .toList());
    }

    /** How much of "- " stays: nothing in one word, the hyphen in a compound, and both in "pre- and post-". */
    private int keptChars(String text, int hyphen) {
        int start = hyphen;
        while (start > 0 && isLetter(text.charAt(start - 1))) {
            start--;
        }
        int second = hyphen + 2;
        int end = wordEnd(text, second);
        long left = hash(EMPTY_HASH, text, start, hyphen);
        int joined = count(hash(left, text, second, end));
        int hyphenated = count(hyphenated(left, text, second, end));
        if (joined + hyphenated > 0) {
            return joined >= hyphenated ? 0 : 1;
        }
        if (CONJUNCTIONS.contains(text.substring(second, end)) && text.startsWith(" ", end)) {
            return 2;
        }
        boolean caseChanges =
                Character.isUpperCase(text.charAt(second)) != Character.isUpperCase(text.charAt(hyphen - 1));
        boolean twoWords = Math.min(hyphen - start, end - second) >= SHORTEST_PART
                && count(left) > 0
                && count(hash(EMPTY_HASH, text, second, end)) > 0;
        return caseChanges || twoWords ? 1 : 0;
    }

    private static int moved(int offset, int[] gaps) {
        int found = Arrays.binarySearch(gaps, offset);
        return offset - (found < 0 ? -found - 1 : found);
    }

    private static boolean isBreak(String text, int hyphen) {
        return hyphen > 0
                && hyphen + 2 < text.length()
                && text.charAt(hyphen) == '-'
                && text.charAt(hyphen + 1) == ' '
                && isLetter(text.charAt(hyphen - 1))
                && isLetter(text.charAt(hyphen + 2));
    }

    private static int wordEnd(String text, int start) {
        int end = start;
        while (end < text.length() && isLetter(text.charAt(end))) {
            end++;
        }
        return end;
    }

    private static boolean isLetter(char c) {
        return c < 0x80 ? (char) ((c | 0x20) - 'a') < 26 : Character.isLetter(c);
    }

    /** Continues a hash over more text. Setting bit 5 folds the case of Latin letters. */
    private static long hash(long seed, String text, int start, int end) {
        long hash = seed;
        for (int i = start; i < end; i++) {
            hash = (hash + (text.charAt(i) | 0x20)) * 0x9E3779B97F4A7C15L;
        }
        return hash;
    }

    private void add(long hash) {
        int slot = slot(hash);
        if (counts[slot] == 0 || hashes[slot] == hash) {
            hashes[slot] = hash;
            counts[slot]++;
        }
    }

    private int count(long hash) {
        int slot = slot(hash);
        return hashes[slot] == hash ? counts[slot] : 0;
    }

    /** The probes are few so that a full table costs evidence and not time. */
    private int slot(long hash) {
        int mask = hashes.length - 1;
        int slot = (int) (hash >>> 40) & mask;
        for (int probe = 0; probe < MOST_PROBES && counts[slot] != 0 && hashes[slot] != hash; probe++) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }
}

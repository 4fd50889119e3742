package org.ibid.engine.suggest;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ibid.engine.link.Keys;

/**
 * The institution in an affiliation, so that two addresses of one university meet and two departments of physics do not.
 *
 * @param words the words of its name that matter, in alphabetical order
 */
record Institution(String name, List<String> words) {
    private static final int SHORTEST_ABBREVIATION = 3;
    private static final Set<String> FILLERS = Set.of("the", "of", "at", "and", "for", "in", "de", "di", "der", "fur");
    private static final Pattern UNIVERSITY = Pattern.compile("\\b(univ|polytech|politec|hochsch)");
    private static final Pattern UNIT = Pattern.compile(
            "(the )?(depart|dept|dipart|div|facul|fac |(graduate |grad )?sch(ool)? |program|section|college of|coll ).*");

    /** The institutions that some affiliations name. */
    static List<Institution> in(List<String> affiliations) {
        return affiliations.stream()
                .flatMap(affiliation -> namesIn(affiliation).stream())
                .distinct()
                .map(name -> new Institution(name, wordsOf(name)))
                .filter(institution -> !institution.words.isEmpty())
                .toList();
    }

    /** Whether two names have the same words, in any order and cut short or not. */
    boolean isSameAs(Institution other) {
        return words.size() == other.words.size()
                && IntStream.range(0, words.size()).allMatch(at -> agree(words.get(at), other.words.get(at)));
    }

    private static boolean agree(String word, String other) {
        return Math.min(word.length(), other.length()) < SHORTEST_ABBREVIATION
                ? word.equals(other)
                : word.startsWith(other) || other.startsWith(word);
    }

    /** The universities of an address or, where it has none, its first part that is no department. */
    private static List<String> namesIn(String affiliation) {
        List<String> parts =
                Arrays.stream(affiliation.split("[,;]", -1)).map(String::strip).toList();
        List<String> universities = parts.stream()
                .filter(part -> UNIVERSITY.matcher(Keys.words(part)).find())
                .toList();
        return universities.isEmpty()
                ? parts.stream()
                        .filter(part -> !UNIT.matcher(Keys.words(part)).matches())
                        .limit(1)
                        .toList()
                : universities;
    }

    private static List<String> wordsOf(String name) {
        return Arrays.stream(Keys.words(name).split(" ", -1))
                .filter(word -> !word.isEmpty() && !FILLERS.contains(word))
                .map(word -> switch (word) {
                    case "ctr", "centre" -> "center";
                    case "natl" -> "national";
                    default -> word.startsWith("univ") ? "univ" : word;
                })
                .sorted()
                .toList();
    }
}

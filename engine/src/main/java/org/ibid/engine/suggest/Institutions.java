package org.ibid.engine.suggest;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.ibid.engine.link.Keys;

/** Finds the institutions in affiliations, so that two addresses of one university meet and two departments of physics do not. */
final class Institutions {
    private static final int KEY_LETTERS = 4;
    private static final Set<String> FILLERS = Set.of("the", "of", "at", "and", "for", "in", "de", "di", "der", "fur");
    private static final Pattern UNIVERSITY = Pattern.compile("\\b(univ|polytech|politec|hochsch)");
    private static final Pattern UNIT = Pattern.compile(
            "(the )?(depart|dept|dipart|div|facul|fac |(graduate |grad )?sch(ool)? |program|section|college of|coll ).*");

    private Institutions() {}

    /** The institutions that some affiliations name, each under a key that survives abbreviation and word order. */
    static Map<String, String> byKey(List<String> affiliations) {
        Map<String, String> institutions = new TreeMap<>();
        for (String affiliation : affiliations) {
            namesIn(affiliation).forEach(name -> institutions.putIfAbsent(key(name), name));
        }
        institutions.remove("");
        return institutions;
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

    private static String key(String name) {
        return Arrays.stream(Keys.words(name).split(" ", -1))
                .filter(word -> !FILLERS.contains(word))
                .map(word -> word.substring(0, Math.min(word.length(), KEY_LETTERS)))
                .sorted()
                .collect(Collectors.joining(" "));
    }
}

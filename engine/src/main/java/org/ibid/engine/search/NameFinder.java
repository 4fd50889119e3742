package org.ibid.engine.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ibid.engine.link.Keys;
import org.ibid.engine.literature.Literature;
import org.ibid.formats.Contributor;
import org.ibid.formats.Names;

/** Finds the people whom a name may stand for, the most prominent first. */
record NameFinder(Literature literature, SearchIndex index) {
    private static final int MOST_WORDS = 6;
    private static final int SHORTEST_NICKNAME = 5;

    /** Those who are known only by an initial are left out where someone has the given name in full. */
    int[] named(String typed) {
        List<Contributor> readings = readings(typed);
        int[] compatible = mostProminentFirst(readings.stream().flatMapToInt(this::compatibleWith));
        Set<String> spelledOut = readings.stream()
                .map(name -> firstWord(name.given()))
                .filter(word -> word.length() > 1)
                .collect(Collectors.toSet());
        int[] inFull = Arrays.stream(compatible)
                .filter(person ->
                        spelledOut.contains(firstWord(literature.person(person).given())))
                .toArray();
        return inFull.length > 0 ? inFull : compatible;
    }

    int[] named(Contributor author) {
        IntStream identified = author.identifiers().stream().flatMapToInt(id -> literature.findPerson(id).stream());
        return mostProminentFirst(IntStream.concat(identified, compatibleWith(author)));
    }

    /** The people whose family name is any word of the text. */
    int[] nearest(String typed) {
        return mostProminentFirst(Arrays.stream(words(typed)).limit(MOST_WORDS).flatMapToInt(index::peopleOfFamily));
    }

    private IntStream compatibleWith(Contributor name) {
        return index.peopleOfFamily(name.family())
                .filter(person ->
                        areCompatible(name.given(), literature.person(person).given()));
    }

    /** The name as sources would write it and, without a comma, with each run of words at either end as the family. */
    private static List<Contributor> readings(String typed) {
        List<Contributor> readings = new ArrayList<>(List.of(Names.parse(typed)));
        List<String> words = List.of(typed.strip().split("\\s+", MOST_WORDS));
        for (int cut = 1; cut <= words.size() && !typed.contains(","); cut++) {
            String front = String.join(" ", words.subList(0, cut));
            String back = String.join(" ", words.subList(cut, words.size()));
            readings.add(Contributor.named(front, back));
            readings.add(Contributor.named(back, front));
        }
        return readings;
    }

    /** Looser than linking, which must not merge on a guess: here "Chris" finds Christopher. */
    private static boolean areCompatible(String given, String other) {
        String[] these = words(given);
        String[] those = words(other);
        return Keys.compact(given).equals(Keys.compact(other))
                || IntStream.range(0, Math.min(these.length, those.length))
                        .allMatch(at -> abbreviates(these[at], those[at]) || abbreviates(those[at], these[at]));
    }

    /** An initial or a long start stands for a name, but "Xi" is not "Xin". */
    private static boolean abbreviates(String start, String name) {
        return name.startsWith(start)
                && (start.length() <= 1 || start.length() >= Math.min(name.length(), SHORTEST_NICKNAME));
    }

    private static String firstWord(String given) {
        return words(given)[0];
    }

    private static String[] words(String text) {
        return Keys.words(text).split(" ", -1);
    }

    private int[] mostProminentFirst(IntStream people) {
        return Prominence.ofPeople(literature.corpus(), people, 0).items();
    }
}

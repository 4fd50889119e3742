package org.ibid.engine.search;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ibid.engine.link.Keys;
import org.ibid.engine.literature.Literature;
import org.ibid.formats.Contributor;
import org.ibid.formats.Names;

/** Finds the people whom a name may stand for, the most prominent first. */
record NameFinder(Literature literature, SearchIndex index) {
    private static final int MOST_WORDS = 6;
    private static final Pattern UMLAUT = Pattern.compile("(?i)(?<=[aou])\\u0308");
    private static final int SHORTEST_NICKNAME = 4;
    private static final int DROPPED_FROM_NICKNAME = 3;

    /** "Müller" is also spelled "Mueller", but "Xue" is not "Xu". */
    static Stream<String> spellings(String name) {
        String decomposed = Normalizer.normalize(name, Normalizer.Form.NFD);
        return Stream.of(decomposed, UMLAUT.matcher(decomposed).replaceAll("e")).distinct();
    }

    /** Those who are known only by an initial are left out where someone has the given name in full. */
    int[] named(String typed) {
        List<Contributor> readings = readings(typed);
        int[] compatible = mostProminentFirst(readings.stream().flatMapToInt(this::compatibleWith));
        Set<String> spelledOut = readings.stream()
                .flatMap(name -> spellings(name.given()))
                .map(NameFinder::firstWord)
                .filter(word -> word.length() > 1)
                .collect(Collectors.toSet());
        int[] inFull = Arrays.stream(compatible)
                .filter(person ->
                        givenNamesOf(person).map(NameFinder::firstWord).anyMatch(spelledOut::contains))
                .toArray();
        return inFull.length > 0 ? inFull : compatible;
    }

    int[] named(Contributor author) {
        IntStream identified = author.identifiers().stream().flatMapToInt(id -> literature.findPerson(id).stream());
        // Sources disagree on where a double family name starts.
        IntStream compatible = Stream.concat(Stream.of(author), splits(author.given() + " " + author.family()))
                .flatMapToInt(this::compatibleWith);
        return mostProminentFirst(IntStream.concat(identified, compatible));
    }

    /** The people whose family name is any word of the text. */
    int[] nearest(String typed) {
        return mostProminentFirst(Arrays.stream(words(typed)).limit(MOST_WORDS).flatMapToInt(index::peopleOfFamily));
    }

    private IntStream compatibleWith(Contributor name) {
        return index.peopleOfFamily(name.family())
                .filter(person -> givenNamesOf(person)
                        .anyMatch(own -> spellings(name.given()).anyMatch(given -> areCompatible(given, own))));
    }

    private Stream<String> givenNamesOf(int person) {
        return spellings(literature.person(person).given());
    }

    /** The name as sources would write it and, without a comma, with each run of words at either end as the family. */
    private static List<Contributor> readings(String typed) {
        Contributor parsed = Names.parse(typed);
        Stream<Contributor> others = typed.contains(",")
                ? splits(parsed.given() + " " + parsed.family())
                : Stream.concat(
                        Stream.of(Contributor.named(typed, "")),
                        splits(typed).flatMap(name -> Stream.of(name, Contributor.named(name.given(), name.family()))));
        return Stream.concat(Stream.of(parsed), others).toList();
    }

    /** Each way to cut a name into given names and then a family name. */
    private static Stream<Contributor> splits(String name) {
        List<String> words = List.of(name.strip().split("\\s+", MOST_WORDS));
        return IntStream.range(1, words.size())
                .mapToObj(cut -> Contributor.named(
                        String.join(" ", words.subList(cut, words.size())), String.join(" ", words.subList(0, cut))));
    }

    /** Looser than linking, which must not merge on a guess: here "Chris" finds Christopher. */
    private static boolean areCompatible(String given, String other) {
        return Keys.areCompatibleGivenNames(given, other)
                || isNickname(firstWord(given), firstWord(other))
                || isNickname(firstWord(other), firstWord(given));
    }

    private static boolean isNickname(String start, String name) {
        return start.length() >= SHORTEST_NICKNAME
                && name.length() - start.length() >= DROPPED_FROM_NICKNAME
                && name.startsWith(start);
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

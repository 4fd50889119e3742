package org.ibid.engine.link;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.ibid.engine.literature.Person;
import org.ibid.formats.Contributor;

/**
 * Gives each person a name and an id made from it, such as "christopher-d-manning". Among namesakes the one with the
 * most works has the plain id, and the others add a tag made from the id of one of their works.
 */
final class PersonIds {
    private final Authorships authorships;
    private final NameTable names;
    private final List<String> workIds;

    PersonIds(Authorships authorships, NameTable names, List<String> workIds) {
        this.authorships = authorships;
        this.names = names;
        this.workIds = workIds;
    }

    /**
     * Names the people.
     *
     * @param labels equal for the authorships of one person
     * @param splitOff the authorships that the user gave to a namesake, who never takes the plain id
     */
    Directory assign(int[] labels, BitSet splitOff) {
        Directory.Builder directory = new Directory.Builder(labels);
        List<int[]> people = Arrays.stream(directory.unnamed())
                .mapToObj(directory::items)
                .sorted(Comparator.comparingInt(own -> -own.length))
                .toList();
        Set<String> shared = new HashSet<>();
        for (int[] own : people) {
            String slug = bestName(own).slug();
            boolean tagged = Arrays.stream(own).allMatch(each -> splitOff.get(each) || names.formOf(each).ambiguous);
            if (tagged || !directory.offer(labels[own[0]], slug)) {
                directory.assign(labels[own[0]], tagged(slug, own[0]));
                shared.add(slug);
            }
        }
        for (int[] own : people) {
            addAliases(own, labels[own[0]], shared, directory);
        }
        return directory.build();
    }

    /** The ids that the person would have with fewer records, and their identifiers. */
    private void addAliases(int[] own, int label, Set<String> sharedSlugs, Directory.Builder directory) {
        Name previous = null;
        String slug = "";
        for (int authorship : own) {
            Name name = authorships.name(authorship);
            if (!name.equals(previous)) {
                previous = name;
                slug = name.slug();
                name.spelling().identifiers().forEach(identifier -> directory.alias(label, identifier));
            }
            if (!names.formOf(authorship).ambiguous) {
                directory.alias(label, slug);
            }
            if (names.formOf(authorship).ambiguous || sharedSlugs.contains(slug)) {
                directory.alias(label, tagged(slug, authorship));
            }
            for (Name variant : authorships.variants(authorship)) {
                if (!variant.given().equals(name.given()) || !variant.family().equals(name.family())) {
                    boolean plain = variant.given().isSpelled() || !names.formOf(authorship).crowded;
                    directory.alias(label, plain ? variant.slug() : tagged(variant.slug(), authorship));
                }
            }
        }
    }

    private String tagged(String slug, int authorship) {
        return slug + "-" + Fingerprint.tag(Fingerprint.of(workIds.get(authorships.work(authorship))));
    }

    /** The details of the person with these authorships. */
    Person person(String id, int[] own) {
        Contributor best = bestName(own).spelling();
        Set<String> institutions = new TreeSet<>();
        for (int authorship : own) {
            institutions.addAll(authorships.name(authorship).spelling().institutions());
        }
        // The name of a group may well be an acronym.
        String family = best.given().isEmpty() ? best.family() : LetterCase.normal(best.family());
        return new Person(id, family, LetterCase.normal(best.given()), List.copyOf(institutions));
    }

    /** The commonest spelling, with a preference for what sources tend to lose: given names, accents and case. */
    private Name bestName(int[] own) {
        Name first = authorships.name(own[0]);
        if (Arrays.stream(own).allMatch(each -> authorships.name(each).equals(first))) {
            return first;
        }
        Ballot<Name> spellings = new Ballot<>();
        for (int authorship : own) {
            Name name = authorships.name(authorship);
            spellings.vote(List.of(name.spelling().family(), name.spelling().given()), name, merit(name));
        }
        return spellings.winner().orElseThrow();
    }

    private static long merit(Name name) {
        Contributor spelling = name.spelling();
        long merit = name.given().first().isEmpty() ? 1 : 1 << 20;
        merit *= name.given().words().size() > 1 ? 3 : 1;
        merit *= LetterCase.isCapitals(spelling.family()) ? 1 : 16;
        return merit * ((spelling.family() + spelling.given()).chars().anyMatch(c -> c > 0x7F) ? 3 : 1);
    }
}

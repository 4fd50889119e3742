package org.ibid.engine.link;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntPredicate;
import org.ibid.engine.link.Corrections.Action;
import org.ibid.engine.link.Corrections.Correction;
import org.ibid.formats.Identifiers;
import org.ibid.formats.Names;
import org.ibid.formats.Problem;

/**
 * Applies the user's corrections to what the linker decided. Splits come first, so a merge may name a part that a split
 * has made.
 */
final class Corrector {
    private final Corrections corrections;
    private final List<Problem> idle = new ArrayList<>();

    Corrector(Corrections corrections) {
        this.corrections = corrections;
    }

    /** The corrections that could not be applied, in the order of their lines. */
    List<Problem> idle() {
        return idle.stream()
                .sorted(Comparator.comparing(Problem::source).thenComparingLong(Problem::line))
                .toList();
    }

    /** The works, given a label for each description. */
    Directory works(List<Description> descriptions, int[] labels) {
        Directory works = WorkIds.assign(descriptions, labels, Set.of());
        if (!corrections.of(Action.SPLIT_WORK).isEmpty()) {
            works = WorkIds.assign(descriptions, splitWorks(works, descriptions), Set.of());
        }
        List<Correction> merges = corrections.of(Action.MERGE_WORKS);
        if (merges.isEmpty()) {
            return works;
        }
        Set<String> kept = new HashSet<>();
        merges.forEach(merge -> kept.add(merge.subject()));
        return WorkIds.assign(descriptions, merge(works, merges, "work"), kept);
    }

    /** The people, given a label for each authorship. */
    Directory people(PersonIds ids, int[] labels, Authorships authorships, Directory works) {
        BitSet splitOff = new BitSet();
        Directory people = ids.assign(labels, splitOff);
        if (!corrections.of(Action.SPLIT_PERSON).isEmpty()) {
            people = ids.assign(splitPeople(people, authorships, works, splitOff), splitOff);
        }
        List<Correction> merges = corrections.of(Action.MERGE_PEOPLE);
        return merges.isEmpty() ? people : ids.assign(merge(people, merges, "person"), splitOff);
    }

    private int[] merge(Directory directory, List<Correction> merges, String kind) {
        DisjointSets merged = new DisjointSets(directory.size());
        for (Correction merge : merges) {
            find(directory, merge.subject(), kind, merge).ifPresent(subject -> {
                for (String name : merge.values()) {
                    find(directory, name, kind, merge).ifPresent(other -> merged.join(subject, other));
                }
            });
        }
        return Arrays.stream(directory.groups()).map(merged::root).toArray();
    }

    private int[] splitWorks(Directory works, List<Description> descriptions) {
        int[] labels = works.groups().clone();
        int label = works.size();
        for (Correction split : corrections.of(Action.SPLIT_WORK)) {
            OptionalInt work = find(works, split.subject(), "work", split);
            if (work.isEmpty()) {
                continue;
            }
            int[] members = works.members().row(work.getAsInt());
            for (String part : split.values()) {
                int[] taken = select(members, rank -> isPart(descriptions.get(rank), part));
                if (taken.length == members.length) {
                    idle.add(split.problem(
                            "every source of '%s' has '%s', so it tells none apart".formatted(split.subject(), part)));
                } else if (taken.length == 0 && lookUp(works, part).isEmpty()) {
                    idle.add(split.problem(
                            "no source of '%s' has the id, title or year '%s'".formatted(split.subject(), part)));
                }
                for (int rank : taken) {
                    labels[rank] = label;
                }
            }
            label++;
        }
        return labels;
    }

    private static boolean isPart(Description description, String part) {
        return description.ids().contains(part)
                || Identifiers.parse(part)
                        .filter(description.identifiers()::contains)
                        .isPresent()
                || (description.hasYear() && part.equals(Integer.toString(description.year())))
                || (!description.title().isEmpty()
                        && description.title().compact().equals(Keys.compact(part)));
    }

    private int[] splitPeople(Directory people, Authorships authorships, Directory works, BitSet splitOff) {
        int[] labels = people.groups().clone();
        int label = people.size();
        for (Correction split : corrections.of(Action.SPLIT_PERSON)) {
            OptionalInt person = find(people, split.subject(), "person", split);
            if (person.isEmpty()) {
                continue;
            }
            int[] own = people.members().row(person.getAsInt());
            for (String name : split.values()) {
                OptionalInt work = find(works, name, "work", split);
                int[] taken = select(own, authorship -> authorships.work(authorship) == work.orElse(-1));
                if (taken.length == 0 && work.isPresent()) {
                    idle.add(split.problem("'%s' is not an author of '%s'".formatted(split.subject(), name)));
                }
                for (int authorship : taken) {
                    labels[authorship] = label;
                    splitOff.set(authorship);
                }
            }
            label++;
        }
        return labels;
    }

    private static int[] select(int[] items, IntPredicate wanted) {
        return Arrays.stream(items).filter(wanted).toArray();
    }

    private OptionalInt find(Directory directory, String name, String kind, Correction correction) {
        OptionalInt found = lookUp(directory, name);
        if (found.isEmpty()) {
            idle.add(correction.problem("no %s has the id '%s'".formatted(kind, name)));
        }
        return found;
    }

    /** Takes an id as it is printed, an identifier in any spelling, or a name that spells an id. */
    private static OptionalInt lookUp(Directory directory, String name) {
        List<String> spellings = new ArrayList<>(List.of(name));
        Identifiers.parse(name).map(Keys::identifier).ifPresent(spellings::add);
        Identifiers.orcid(name).ifPresent(spellings::add);
        spellings.add(Name.of(Names.parse(name)).slug());
        return spellings.stream()
                .flatMapToInt(spelling -> directory.find(spelling).stream())
                .findFirst();
    }
}

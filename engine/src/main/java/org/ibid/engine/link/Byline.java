package org.ibid.engine.link;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ibid.formats.Contributor;

/** The authors of one work, from all its descriptions: who they are, and the best spelling of each. */
final class Byline {
    private static final int MOST_LISTS = 64;
    private static final int STRAY_NAMES = 2;
    private static final int USUAL_CUT = 5;
    private static final int OMISSIONS_PER_DISSENT = 3;

    /**
     * One place in a byline.
     *
     * @param name the best spelling, with the identifiers and institutions of all
     * @param variants every spelling, or none where one description alone names the authors
     */
    record Author(Name name, List<Name> variants) {}

    private final List<Description> lists;

    private Byline(List<Description> lists) {
        this.lists = lists;
    }

    /** Takes the descriptions of a work, the most trusted first. */
    static List<Author> of(List<Description> members) {
        List<Description> lists = members.stream()
                .filter(member -> !member.authors().isEmpty())
                .limit(MOST_LISTS)
                .toList();
        if (lists.size() > 1) {
            return new Byline(lists).authors();
        }
        return lists.isEmpty()
                ? List.of()
                : lists.getFirst().authors().stream()
                        .map(name -> new Author(name, List.of()))
                        .toList();
    }

    private List<Author> authors() {
        List<Name> names = bestList();
        Map<String, List<Integer>> places = new HashMap<>();
        List<Ballot<Name>> spellings = new ArrayList<>();
        for (Name name : names) {
            places.computeIfAbsent(name.family(), _ -> new ArrayList<>()).add(spellings.size());
            spellings.add(new Ballot<>());
        }
        for (Description list : lists) {
            long weight = Consensus.weight(list);
            for (int position = 0; position < list.authors().size(); position++) {
                Name name = list.authors().get(position);
                int place = placeOf(name, position, names, places.getOrDefault(name.family(), List.of()));
                if (place >= 0) {
                    spellings.get(place).vote(name.spelling(), name, weight);
                }
            }
        }
        return spellings.stream().map(ballot -> author(ballot.standings())).toList();
    }

    /**
     * The list whose names have the most support. A list that ends early may have been cut short by "et al.", so it
     * counts a little against a name or two after its end, and less against more, which may be editors or
     * the authors of the next reference.
     */
    private List<Name> bestList() {
        Map<String, Long> support = new HashMap<>();
        long[] weights = lists.stream().mapToLong(Consensus::weight).toArray();
        for (int i = 0; i < weights.length; i++) {
            for (String family : families(lists.get(i))) {
                support.merge(family, weights[i], Long::sum);
            }
        }
        Ballot<Description> ballot = new Ballot<>();
        for (Description list : lists) {
            long score = 0;
            int position = 0;
            for (String family : families(list)) {
                long backing = support.getOrDefault(family, 0L);
                score += backing - Math.max(0, turnout(position++, list, weights) - backing);
            }
            ballot.vote(list, score);
        }
        return ballot.winner().orElseThrow().authors();
    }

    /** The weight of the lists that should show the name at this position of a byline. */
    private long turnout(int position, Description byline, long[] weights) {
        long turnout = 0;
        for (int i = 0; i < weights.length; i++) {
            int size = lists.get(i).authors().size();
            if (size > position) {
                turnout += weights[i];
            } else if (size > 1 && byline.authors().size() - size <= STRAY_NAMES) {
                turnout += weights[i] / OMISSIONS_PER_DISSENT;
            } else if (size < USUAL_CUT
                    && !byline.isHeader()
                    && !lists.get(i).title().isEmpty()) {
                turnout += weights[i] / (OMISSIONS_PER_DISSENT * OMISSIONS_PER_DISSENT);
            }
        }
        return turnout;
    }

    /** The family names of a list; the second Wang is "wang2". */
    private static List<String> families(Description list) {
        Map<String, Integer> seen = new HashMap<>();
        List<String> families = new ArrayList<>();
        for (Name name : list.authors()) {
            int copy = seen.merge(name.family(), 1, Integer::sum);
            families.add(copy == 1 ? name.family() : name.family() + copy);
        }
        return families;
    }

    /** Where a name from another list stands in the byline, or -1. */
    private static int placeOf(Name name, int position, List<Name> byline, List<Integer> sameFamily) {
        Name there = position < byline.size() ? byline.get(position) : null;
        if (there != null
                && there.family().equals(name.family())
                && there.given().fits(name.given())) {
            return position;
        }
        for (int place : sameFamily) {
            if (byline.get(place).given().fits(name.given())) {
                return place;
            }
        }
        if (there != null && there.resembles(name)) {
            return position;
        }
        return sameFamily.size() == 1 ? sameFamily.getFirst() : -1;
    }

    /** The most supported spelling or, if that has only initials, the most supported that spells them out. */
    private static Author author(List<Name> spellings) {
        Name leader = spellings.getFirst();
        List<Name> fitting = spellings.stream()
                .filter(name ->
                        name.family().equals(leader.family()) && name.given().fits(leader.given()))
                .toList();
        Name best =
                fitting.stream().max(Comparator.comparingInt(Byline::fullness)).orElseThrow();
        Set<String> identifiers = new LinkedHashSet<>();
        Set<String> institutions = new LinkedHashSet<>();
        for (Name name : fitting) {
            identifiers.addAll(name.spelling().identifiers());
            institutions.addAll(name.spelling().institutions());
        }
        Contributor merged = new Contributor(
                best.spelling().family(), best.spelling().given(), List.copyOf(identifiers), List.copyOf(institutions));
        return new Author(new Name(merged, best.family(), best.given()), spellings);
    }

    private static int fullness(Name name) {
        GivenName given = name.given();
        return given.first().isEmpty() ? Math.min(given.words().size(), 2) : 3;
    }
}

package org.ibid.engine.link;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import org.ibid.engine.link.NameTable.Form;
import org.jspecify.annotations.Nullable;

/**
 * Sorts the authorships of one family name into people, the fullest names first. An authorship joins at most one
 * person, and must fit every name of that person, so an initial never bridges two given names.
 */
final class Family {
    /** A co-author's list of people is cut here; nobody writes with more namesakes than this. */
    private static final int MOST_PEOPLE_PER_COAUTHOR = 64;

    private static final Comparator<Form> FULLEST_FIRST = Comparator.comparing(
                    (Form form) -> form.name.given().first().isEmpty())
            .thenComparingInt(form -> -form.name.given().words().size())
            .thenComparingInt(form -> -form.authorships.size())
            .thenComparing(form -> form.name.given().key());

    private final Authorships authorships;
    private final DisjointSets people;
    private final IntFunction<LongList> coauthors;
    private final Map<String, List<Member>> byFirstName = new HashMap<>();
    private final Map<Character, List<Member>> byInitial = new HashMap<>();
    private final Map<Long, List<Member>> byCoauthor = new HashMap<>();

    private final List<Placement> unindexed = new ArrayList<>();

    private record Placement(Member member, int authorship) {}

    /** A person of this family. */
    private static final class Member {
        final int founder;
        final Set<Form> forms = new HashSet<>();
        final Map<String, String> identifiers = new HashMap<>();
        final IntSet works = new IntOpenHashSet();

        Member(int founder) {
            this.founder = founder;
        }

        boolean fits(Form form) {
            return forms.stream().allMatch(own -> own.name.given().fits(form.name.given()));
        }
    }

    Family(Authorships authorships, DisjointSets people, IntFunction<LongList> coauthors) {
        this.authorships = authorships;
        this.people = people;
        this.coauthors = coauthors;
    }

    void match(List<Form> forms) {
        if (forms.size() == 1 && forms.getFirst().authorships.intStream().noneMatch(this::isIdentified)) {
            IntList all = forms.getFirst().authorships;
            all.forEach(authorship -> people.join(all.getInt(0), authorship));
            return;
        }
        List<Form> sorted = forms.stream().sorted(FULLEST_FIRST).toList();
        placeIdentified(sorted);
        for (Form form : sorted) {
            place(form, IntArrayList.toList(form.authorships.intStream().filter(each -> !isIdentified(each))));
        }
    }

    private boolean isIdentified(int authorship) {
        return !authorships.name(authorship).spelling().identifiers().isEmpty();
    }

    /** People with identifiers from different sources may still be one; those that a source tells apart are not. */
    private void placeIdentified(List<Form> forms) {
        Map<Integer, Map<Integer, Form>> groups = new LinkedHashMap<>();
        for (Form form : forms) {
            form.authorships
                    .intStream()
                    .filter(this::isIdentified)
                    .forEach(authorship -> groups.computeIfAbsent(people.root(authorship), _ -> new LinkedHashMap<>())
                            .put(authorship, form));
        }
        for (Map<Integer, Form> group : groups.values()) {
            Map.Entry<Integer, Form> fullest = group.entrySet().iterator().next();
            Form form = fullest.getValue();
            List<Member> candidates = form.ambiguous ? List.of() : candidates(form);
            Member found = candidates.size() == 1 && isSafe(form, candidates.getFirst())
                    ? candidates.getFirst()
                    : byEvidence(fullest.getKey(), form);
            Member member = found != null
                            && group.entrySet().stream().allMatch(each -> admits(found, each.getKey(), each.getValue()))
                    ? found
                    : new Member(fullest.getKey());
            group.forEach((authorship, name) -> add(member, authorship, name));
        }
    }

    private void place(Form form, IntList bearers) {
        if (bearers.isEmpty()) {
            return;
        }
        List<Member> candidates = form.ambiguous ? List.of() : candidates(form);
        Member only = candidates.size() == 1 && isSafe(form, candidates.getFirst()) ? candidates.getFirst() : null;
        IntList left = new IntArrayList();
        for (int authorship : bearers) {
            if (only != null && admits(only, authorship, form)) {
                add(only, authorship, form);
            } else {
                left.add(authorship);
            }
        }
        // An identifier may have founded a person who is known by initials alone, and so is no candidate by first name.
        boolean mayFit = !candidates.isEmpty() || form.name.given().first().isEmpty() || byFirstName.containsKey("");
        if (mayFit) {
            // The second round follows the co-authors that the first has added.
            left = placeByEvidence(form, placeByEvidence(form, left));
        }
        if (form.ambiguous) {
            placeByCircle(form, left);
        } else if (!left.isEmpty()) {
            Member member = new Member(left.getInt(0));
            left.forEach(authorship -> add(member, authorship, form));
        }
    }

    /** The people whom the name could mean. */
    private List<Member> candidates(Form form) {
        GivenName given = form.name.given();
        List<Member> pool = given.first().isEmpty() ? byInitial.get(given.initial()) : byFirstName.get(given.first());
        return pool == null
                ? List.of()
                : pool.stream().filter(member -> member.fits(form)).limit(2).toList();
    }

    /** Whether a name that fits one person alone means that person. In a crowd, "Xiao Li" is not "Xiao Dong Li". */
    private static boolean isSafe(Form form, Member only) {
        return !form.crowded
                || only.forms.stream().anyMatch(own -> spelledWords(own).equals(spelledWords(form)))
                || (!form.name.given().isSpelled()
                        && only.forms.stream()
                                .anyMatch(own -> own.name.given().words().size() > 1));
    }

    private static String spelledWords(Form form) {
        return String.join(
                "",
                form.name.given().words().stream()
                        .filter(word -> word.length() > 1)
                        .toList());
    }

    /** Returns the authorships for which there is no evidence. */
    private IntList placeByEvidence(Form form, IntList bearers) {
        IntList left = new IntArrayList();
        for (int authorship : bearers) {
            Member member = byEvidence(authorship, form);
            if (member == null) {
                left.add(authorship);
            } else {
                add(member, authorship, form);
            }
        }
        return left;
    }

    /** The person who fits the name and shares more co-authors with this authorship than anybody else does. */
    private @Nullable Member byEvidence(int authorship, Form form) {
        indexCoauthors();
        Map<Member, Integer> shared = new HashMap<>();
        for (long coauthor : coauthors.apply(authorship)) {
            byCoauthor.getOrDefault(coauthor, List.of()).forEach(member -> shared.merge(member, 1, Integer::sum));
        }
        shared.keySet().removeIf(member -> !admits(member, authorship, form));
        int most = shared.values().stream().max(Integer::compare).orElse(0);
        shared.values().removeIf(count -> count < most);
        return shared.size() == 1 ? shared.keySet().iterator().next() : null;
    }

    /** Makes one person of each set of authorships that co-authors connect. */
    private void placeByCircle(Form form, IntList bearers) {
        DisjointSets circles = new DisjointSets(bearers.size());
        Map<Long, Integer> firsts = new HashMap<>();
        for (int i = 0; i < bearers.size(); i++) {
            for (long coauthor : coauthors.apply(bearers.getInt(i))) {
                circles.join(i, firsts.merge(coauthor, i, Math::min));
            }
        }
        Map<Integer, Member> members = new HashMap<>();
        for (int i = 0; i < bearers.size(); i++) {
            add(
                    members.computeIfAbsent(circles.root(i), root -> new Member(bearers.getInt(root))),
                    bearers.getInt(i),
                    form);
        }
    }

    /** Two names in one byline are two people, and so are two identifiers from one source. */
    private boolean admits(Member member, int authorship, Form form) {
        for (String identifier : authorships.name(authorship).spelling().identifiers()) {
            if (!member.identifiers.getOrDefault(scheme(identifier), identifier).equals(identifier)) {
                return false;
            }
        }
        return member.fits(form) && !member.works.contains(authorships.work(authorship));
    }

    private void add(Member member, int authorship, Form form) {
        people.join(member.founder, authorship);
        member.works.add(authorships.work(authorship));
        for (String identifier : authorships.name(authorship).spelling().identifiers()) {
            member.identifiers.putIfAbsent(scheme(identifier), identifier);
        }
        GivenName given = form.name.given();
        if (member.forms.stream().noneMatch(own -> own.name.given().first().equals(given.first()))) {
            byFirstName.computeIfAbsent(given.first(), _ -> new ArrayList<>()).add(member);
        }
        if (member.forms.isEmpty()) {
            byInitial.computeIfAbsent(given.initial(), _ -> new ArrayList<>()).add(member);
        }
        member.forms.add(form);
        unindexed.add(new Placement(member, authorship));
    }

    /** Most families never need evidence, so co-authors are indexed only when one does. */
    private void indexCoauthors() {
        for (Placement placement : unindexed) {
            for (long coauthor : coauthors.apply(placement.authorship)) {
                List<Member> members = byCoauthor.computeIfAbsent(coauthor, _ -> new ArrayList<>(1));
                if (members.size() < MOST_PEOPLE_PER_COAUTHOR && !members.contains(placement.member)) {
                    members.add(placement.member);
                }
            }
        }
        unindexed.clear();
    }

    private static String scheme(String identifier) {
        return identifier.substring(0, Math.max(0, identifier.indexOf(':')));
    }
}

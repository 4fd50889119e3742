package org.ibid.engine.suggest;

import static org.ibid.api.draft.Conflict.Kind.BLOCKED;
import static org.ibid.api.draft.Conflict.Kind.COAUTHOR;
import static org.ibid.api.draft.Conflict.Kind.INSTITUTION;
import static org.ibid.api.draft.Conflict.Status.FOUND;
import static org.ibid.api.draft.Conflict.Status.UNKNOWN;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.ibid.api.draft.Conflict;
import org.ibid.core.corpus.Corpus;
import org.ibid.engine.literature.Literature;

/** Checks people for conflicts of interest with a draft. A check that lacks data says so, and never comes out clear. */
final class Conflicts {
    private static final String NO_AUTHORS = "the draft's authors are not known";

    private final Literature literature;
    private final Corpus corpus;
    private final List<NamedPerson> authors;
    private final List<NamedPerson> blocked;
    private final int firstRecentYear;
    private final Map<Integer, Link> linkByWork = new HashMap<>();
    private final Map<Institution, String> authorByInstitution = new LinkedHashMap<>();
    private final List<String> withoutCoauthors;
    private final List<String> withoutInstitution;

    /** A work, the draft's author, and the person of the literature who may be them. */
    private record Link(int work, NamedPerson author, int person) {}

    /** A joint work counts if it is of {@code firstRecentYear} or later. */
    Conflicts(Literature literature, List<NamedPerson> authors, List<NamedPerson> blocked, int firstRecentYear) {
        this.literature = literature;
        this.corpus = literature.corpus();
        this.authors = authors;
        this.blocked = blocked;
        this.firstRecentYear = firstRecentYear;
        for (NamedPerson author : authors) {
            for (int person : author.people()) {
                for (int work : corpus.writings().row(person)) {
                    linkByWork.putIfAbsent(work, new Link(work, author, person));
                }
            }
            institutionsOf(author).forEach(institution -> authorByInstitution.putIfAbsent(institution, author.name()));
        }
        withoutCoauthors = namesOf(author -> Arrays.stream(author.people()).noneMatch(this::hasBylines));
        withoutInstitution = namesOf(author -> institutionsOf(author).isEmpty());
    }

    /** What was found for a person, and what could not be checked. */
    List<Conflict> of(NamedPerson reviewer) {
        List<Conflict> conflicts = new ArrayList<>();
        blocked.stream()
                .filter(name -> name.couldBe(reviewer.people()[0]))
                .findFirst()
                .ifPresent(name -> conflicts.add(new Conflict(BLOCKED, FOUND, "on the block list as " + name.name())));
        coauthorship(reviewer).ifPresent(conflicts::add);
        institution(reviewer.people()[0]).ifPresent(conflicts::add);
        return conflicts;
    }

    /** A joint work of someone else whom the reviewer's name fits may be the reviewer's own, so it leaves the check open. */
    private Optional<Conflict> coauthorship(NamedPerson reviewer) {
        int own = reviewer.people()[0];
        for (int person : reviewer.people()) {
            Optional<String> joint = latestJointWork(person);
            if (joint.isPresent()) {
                String namesake = "may be the " + literature.person(person).name() + " who ";
                return Optional.of(
                        person == own
                                ? new Conflict(COAUTHOR, FOUND, joint.get())
                                : new Conflict(COAUTHOR, UNKNOWN, namesake + joint.get()));
            }
        }
        return gap(COAUTHOR, "no co-authors are on record for ", withoutCoauthors, hasBylines(own));
    }

    /** A work without a year could be recent. */
    private Optional<String> latestJointWork(int person) {
        return Arrays.stream(corpus.writings().row(person))
                .filter(work -> corpus.year(work) >= firstRecentYear || corpus.year(work) == Corpus.UNKNOWN_YEAR)
                .mapToObj(linkByWork::get)
                .filter(Objects::nonNull)
                .max(Comparator.comparingInt(link -> corpus.year(link.work())))
                .map(this::describe);
    }

    private Optional<Conflict> institution(int person) {
        List<Institution> own = Institution.in(literature.person(person).institutions());
        for (Institution institution : own) {
            for (Map.Entry<Institution, String> author : authorByInstitution.entrySet()) {
                if (institution.isSameAs(author.getKey())) {
                    return Optional.of(new Conflict(
                            INSTITUTION, FOUND, "shares " + institution.name() + " with " + author.getValue()));
                }
            }
        }
        return gap(INSTITUTION, "no institution is on record for ", withoutInstitution, !own.isEmpty());
    }

    private Optional<Conflict> gap(Conflict.Kind kind, String lack, List<String> authorsWithout, boolean reviewerHas) {
        if (authors.isEmpty()) {
            return Optional.of(new Conflict(kind, UNKNOWN, NO_AUTHORS));
        }
        List<String> without = reviewerHas ? authorsWithout : List.of("this person");
        return without.isEmpty()
                ? Optional.empty()
                : Optional.of(new Conflict(kind, UNKNOWN, lack + Phrases.list(without)));
    }

    private String describe(Link link) {
        int work = link.work();
        String spelling = literature.person(link.person()).name();
        int year = corpus.year(work);
        return "wrote \"" + literature.work(work).title() + "\" ("
                + (year == Corpus.UNKNOWN_YEAR ? "year unknown" : year)
                + ") with " + spelling
                + (spelling.equals(link.author().name())
                        ? ""
                        : ", taken to be " + link.author().name());
    }

    /** Some sources name only the first author of a reference, which says nothing about co-authors. */
    private boolean hasBylines(int person) {
        return Arrays.stream(corpus.writings().row(person))
                .anyMatch(work -> corpus.isPaper(work) || corpus.authors().length(work) > 1);
    }

    private List<Institution> institutionsOf(NamedPerson author) {
        Stream<String> recorded = Arrays.stream(author.people())
                .mapToObj(literature::person)
                .flatMap(person -> person.institutions().stream());
        return Institution.in(
                Stream.concat(author.institutions().stream(), recorded).toList());
    }

    private List<String> namesOf(Predicate<NamedPerson> test) {
        return authors.stream().filter(test).map(NamedPerson::name).toList();
    }
}

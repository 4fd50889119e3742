package org.ibid.engine.search;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.ibid.api.NotFoundException;
import org.ibid.api.WorkSummary;
import org.ibid.engine.link.Keys;
import org.ibid.engine.literature.Literature;
import org.ibid.formats.Contributor;
import org.ibid.formats.Entry;
import org.ibid.formats.Identifiers;

/** Turns what users type, and the entries of their libraries and drafts, into works and people. */
public final class Resolver {
    private static final int NEAREST = 5;
    private static final int MOST_CANDIDATES = 20;

    private final Literature literature;
    private final Supplier<SearchIndex> index;

    Resolver(Literature literature, Supplier<SearchIndex> index) {
        this.literature = literature;
        this.index = index;
    }

    /**
     * The work with this id, identifier in any spelling, or title.
     *
     * @throws NotFoundException with the nearest titles if there is none, or the candidates if there are several
     */
    public int work(String typed) {
        int[] works = works(typed);
        if (works.length == 1) {
            return works[0];
        }
        if (works.length > 1) {
            throw new NotFoundException("Several works have the title '" + typed + "'. Give the id of one:"
                    + offer(works, MOST_CANDIDATES, this::describeWork));
        }
        int[] sharing = index.get().worksSharingId(typed.strip()).toArray();
        if (sharing.length > 1) {
            throw new NotFoundException("Several tables use the id '" + typed + "'. Give the full id of one work:"
                    + offer(sharing, MOST_CANDIDATES, this::describeWork));
        }
        int[] nearest = Identifiers.parse(typed).isPresent()
                ? new int[0]
                : index.get().search(typed, NEAREST).items();
        throw new NotFoundException(
                "No work has the id, DOI or title '" + typed + "'." + nearest(nearest, this::describeWork));
    }

    /** Every work that the text could stand for, papers and the most cited first. */
    public int[] works(String typed) {
        OptionalInt named = literature.findWork(typed.strip());
        if (named.isEmpty()) {
            named = Identifiers.parse(typed)
                    .map(Keys::identifier)
                    .map(literature::findWork)
                    .orElse(named);
        }
        return named.isPresent()
                ? named.stream().toArray()
                : Prominence.papersFirst(literature.corpus(), index.get().worksTitled(typed));
    }

    /** The work that an entry describes: by an identifier, or else by its title with its year or an author. */
    public OptionalInt find(Entry entry) {
        return new EntryFinder(literature, entry).find(index);
    }

    /**
     * The person with this id, or with this name in any order or spelling.
     *
     * @throws NotFoundException with the nearest names if there is none, or the namesakes if there are several
     */
    public int person(String typed) {
        int[] people = people(typed);
        if (people.length == 1) {
            return people[0];
        }
        if (people.length > 1) {
            throw new NotFoundException("Several people are named '" + typed + "'. Give the id of one:"
                    + offer(people, MOST_CANDIDATES, this::describePerson));
        }
        throw new NotFoundException(
                "Nobody has the id or name '" + typed + "'." + nearest(names().nearest(typed), this::describePerson));
    }

    /**
     * Everyone that the text could stand for, the most prominent first. Those who are known only by an initial are left
     * out where someone has the given name in full.
     */
    public int[] people(String typed) {
        OptionalInt named = literature.findPerson(typed.strip());
        if (named.isEmpty()) {
            named = Identifiers.orcid(typed).map(literature::findPerson).orElse(named);
        }
        return named.isPresent() ? named.stream().toArray() : names().named(typed);
    }

    /** The person with one of the author's identifiers, and everyone whose name is compatible with theirs. */
    public int[] people(Contributor author) {
        return names().named(author);
    }

    private NameFinder names() {
        return new NameFinder(literature, index.get());
    }

    private static String nearest(int[] numbers, IntFunction<String> description) {
        return numbers.length == 0 ? "" : " The nearest are:" + offer(numbers, NEAREST, description);
    }

    private static String offer(int[] numbers, int limit, IntFunction<String> description) {
        String rest = numbers.length > limit ? "\n  and " + (numbers.length - limit) + " more" : "";
        return Arrays.stream(numbers)
                .limit(limit)
                .mapToObj(number -> "\n  " + description.apply(number))
                .collect(joining("", "", rest));
    }

    private String describeWork(int work) {
        WorkSummary summary = literature.workSummary(work);
        String source = (summary.byline() + (summary.year() == null ? "" : " " + summary.year())).strip();
        return summary.id() + "  " + summary.title() + (source.isEmpty() ? "" : " (" + source + ")");
    }

    private String describePerson(int person) {
        int[] works = Prominence.papersFirst(
                literature.corpus(),
                Arrays.stream(literature.corpus().writings().row(person)));
        return literature.person(person).id() + "  " + literature.person(person).name() + ", " + works.length
                + (works.length == 1 ? " work: " : " works, such as: ")
                + literature.work(works[0]).title();
    }
}

package org.ibid.engine.search;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ibid.api.NotFoundException;
import org.ibid.api.WorkSummary;
import org.ibid.core.corpus.Corpus;
import org.ibid.engine.link.Keys;
import org.ibid.engine.literature.Literature;
import org.ibid.formats.Contributor;
import org.ibid.formats.Entry;
import org.ibid.formats.Identifier;
import org.ibid.formats.Identifiers;
import org.ibid.formats.Names;

/** Turns what users type, and the entries of their libraries and drafts, into works and people. */
public final class Resolver {
    private static final int OFFERS = 5;
    private static final int YEAR_TOLERANCE = 1;

    /** Letters in a title that is unlikely to be shared, or to occur inside another by chance. */
    private static final int DISTINCTIVE_TITLE = 20;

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
                    + offer(Arrays.stream(works), this::describeWork));
        }
        int[] nearest = Identifiers.parse(typed).isPresent()
                ? new int[0]
                : index.get().search(typed, OFFERS).items();
        throw new NotFoundException("No work has the id, DOI or title '" + typed + "'."
                + (nearest.length == 0 ? "" : " The nearest are:" + offer(Arrays.stream(nearest), this::describeWork)));
    }

    /** Every work that the text could stand for, papers and the most cited first. */
    public int[] works(String typed) {
        OptionalInt named = literature.findWork(typed.strip());
        if (named.isEmpty()) {
            named = withAny(Identifiers.parse(typed).stream().toList(), _ -> true);
        }
        return named.isPresent()
                ? named.stream().toArray()
                : mostUsedFirst(index.get().worksTitled(typed));
    }

    /** The work that an entry describes: by an identifier, or else by its title with its year or an author. */
    public OptionalInt find(Entry entry) {
        String title = Keys.compact(entry.title());
        OptionalInt identified = withAny(entry.identifiers(), work -> mayBeTitled(work, title));
        if (identified.isPresent()) {
            return identified;
        }
        String printed = entry.title().isEmpty() ? entry.raw() : entry.title();
        if (printed.isEmpty()) {
            return literature.findWork(entry.label());
        }
        OptionalInt titled = Arrays.stream(mostUsedFirst(index.get().worksTitled(printed)))
                .filter(work -> isOfYear(work, entry) || sharesAuthor(work, entry))
                .filter(work -> title.length() >= DISTINCTIVE_TITLE || !hasOtherAuthors(work, entry))
                .boxed()
                .min(Comparator.comparing(work -> literature.corpus().year(work) != entry.year()))
                .map(OptionalInt::of)
                .orElseGet(OptionalInt::empty);
        return titled.isPresent()
                ? titled
                : Arrays.stream(index.get().nearestTitles(printed, OFFERS).items())
                        .filter(work -> isVariant(work, entry))
                        .findFirst();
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
                    + offer(Arrays.stream(people), this::describePerson));
        }
        int[] nearest = mostProminentFirst(
                Arrays.stream(Keys.words(typed).split(" ", -1)).flatMapToInt(index.get()::peopleOfFamily));
        throw new NotFoundException("Nobody has the id or name '" + typed + "'."
                + (nearest.length == 0
                        ? ""
                        : " The nearest are:" + offer(Arrays.stream(nearest).limit(OFFERS), this::describePerson)));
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
        if (named.isPresent()) {
            return named.stream().toArray();
        }
        List<Contributor> readings = readings(typed);
        int[] compatible = mostProminentFirst(readings.stream().flatMapToInt(name -> Arrays.stream(people(name))));
        Set<String> words = readings.stream()
                .map(name -> firstWord(name.given()))
                .filter(word -> word.length() > 1)
                .collect(Collectors.toSet());
        int[] inFull = Arrays.stream(compatible)
                .filter(person ->
                        words.contains(firstWord(literature.person(person).given())))
                .toArray();
        return inFull.length > 0 ? inFull : compatible;
    }

    /** The person with one of the author's identifiers, and everyone whose name is compatible with theirs. */
    public int[] people(Contributor author) {
        return mostProminentFirst(IntStream.concat(
                author.identifiers().stream().flatMapToInt(id -> literature.findPerson(id).stream()),
                index.get()
                        .peopleOfFamily(author.family())
                        .filter(person -> areCompatible(
                                author.given(), literature.person(person).given()))));
    }

    /** The name as sources would write it, and with each run of words at either end as the family name. */
    private static List<Contributor> readings(String typed) {
        List<Contributor> readings = new ArrayList<>(List.of(Names.parse(typed)));
        List<String> words = List.of(typed.strip().split("\\s+", OFFERS + 1));
        for (int cut = 1; cut <= words.size() && !typed.contains(","); cut++) {
            String front = String.join(" ", words.subList(0, cut));
            String back = String.join(" ", words.subList(cut, words.size()));
            readings.add(Contributor.named(front, back));
            readings.add(Contributor.named(back, front));
        }
        return readings;
    }

    private static boolean areCompatible(String given, String other) {
        if (Keys.compact(given).equals(Keys.compact(other))) {
            return true;
        }
        String[] these = Keys.words(given).split(" ", -1);
        String[] those = Keys.words(other).split(" ", -1);
        return IntStream.range(0, Math.min(these.length, those.length))
                .allMatch(at -> these[at].startsWith(those[at]) || those[at].startsWith(these[at]));
    }

    private static String firstWord(String given) {
        return Keys.words(given).split(" ", 2)[0];
    }

    /** An id from someone's table means nothing in another table, so it has to pass a test as well. */
    private OptionalInt withAny(List<Identifier> identifiers, IntPredicate testOfUserId) {
        return identifiers.stream()
                .flatMapToInt(identifier -> literature.findWork(Keys.identifier(identifier)).stream()
                        .filter(work -> identifier.scheme() != Identifier.Scheme.USER || testOfUserId.test(work)))
                .findFirst();
    }

    private boolean mayBeTitled(int work, String title) {
        String own = Keys.compact(literature.work(work).title());
        return own.contains(title) || title.contains(own);
    }

    /** Whether the entry has the work's title with more or fewer words around it, as with a subtitle. */
    private boolean isVariant(int work, Entry entry) {
        String own = Keys.compact(literature.work(work).title());
        String title = Keys.compact(entry.title());
        if (title.isEmpty()) {
            return own.length() >= DISTINCTIVE_TITLE
                    && Keys.compact(entry.raw()).contains(own)
                    && isOfYear(work, entry);
        }
        return Math.min(own.length(), title.length()) >= DISTINCTIVE_TITLE
                && mayBeTitled(work, title)
                && literature.corpus().year(work) == entry.year()
                && sharesAuthor(work, entry);
    }

    private boolean isOfYear(int work, Entry entry) {
        int year = literature.corpus().year(work);
        return year == Corpus.UNKNOWN_YEAR
                || entry.year() == Entry.UNKNOWN_YEAR
                || Math.abs(year - entry.year()) <= YEAR_TOLERANCE;
    }

    private boolean sharesAuthor(int work, Entry entry) {
        Set<String> families = entry.authors().stream()
                .map(author -> Keys.compact(author.family()))
                .collect(Collectors.toSet());
        return Arrays.stream(literature.corpus().authors().row(work))
                .anyMatch(person ->
                        families.contains(Keys.compact(literature.person(person).family())));
    }

    private boolean hasOtherAuthors(int work, Entry entry) {
        return !entry.authors().isEmpty()
                && literature.corpus().authors().length(work) > 0
                && !sharesAuthor(work, entry);
    }

    private int[] mostUsedFirst(IntStream works) {
        Corpus corpus = literature.corpus();
        return sorted(
                works,
                Comparator.<Integer, Boolean>comparing(work -> !corpus.isPaper(work))
                        .thenComparingInt(work -> -corpus.citers().length(work)));
    }

    private int[] mostProminentFirst(IntStream people) {
        return Prominence.ofPeople(literature.corpus(), people, 0).items();
    }

    private static int[] sorted(IntStream numbers, Comparator<Integer> order) {
        return numbers.distinct()
                .boxed()
                .sorted(order.thenComparing(Comparator.naturalOrder()))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    private static String offer(IntStream numbers, IntFunction<String> description) {
        return numbers.mapToObj(number -> "\n  " + description.apply(number)).collect(joining());
    }

    private String describeWork(int work) {
        WorkSummary summary = literature.workSummary(work);
        String source = (summary.byline() + (summary.year() == null ? "" : " " + summary.year())).strip();
        return summary.id() + "  " + summary.title() + (source.isEmpty() ? "" : " (" + source + ")");
    }

    private String describePerson(int person) {
        int[] works = mostUsedFirst(Arrays.stream(literature.corpus().writings().row(person)));
        return literature.person(person).id() + "  " + literature.person(person).name() + ", " + works.length
                + (works.length == 1 ? " work: " : " works, such as: ")
                + literature.work(works[0]).title();
    }
}

package org.ibid.engine.search;

import java.util.Arrays;
import java.util.Comparator;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ibid.core.corpus.Corpus;
import org.ibid.engine.link.Keys;
import org.ibid.engine.literature.Literature;
import org.ibid.formats.Entry;
import org.ibid.formats.Identifier;

/** Finds the work that one entry of a library or a reference list describes. */
final class EntryFinder {
    private static final int CANDIDATES = 5;
    private static final int YEAR_TOLERANCE = 1;

    private final Literature literature;
    private final Corpus corpus;
    private final Entry entry;
    private final Set<String> families;

    EntryFinder(Literature literature, Entry entry) {
        this.literature = literature;
        this.entry = entry;
        corpus = literature.corpus();
        families = entry.authors().stream()
                .map(author -> Keys.compact(author.family()))
                .collect(Collectors.toSet());
    }

    OptionalInt find(Supplier<SearchIndex> index) {
        OptionalInt found =
                entry.identifiers().stream().flatMapToInt(this::identifiedBy).findFirst();
        if (found.isPresent()) {
            return found;
        }
        String printed = entry.title().isEmpty() ? entry.raw() : entry.title();
        if (printed.isEmpty()) {
            return literature.findWork(entry.label());
        }
        found = Arrays.stream(Prominence.papersFirst(corpus, index.get().worksTitled(printed)))
                .filter(this::mayShareTitle)
                .boxed()
                .sorted(Comparator.comparing(work -> corpus.year(work) != entry.year()))
                .mapToInt(Integer::intValue)
                .findFirst();
        return found.isPresent()
                ? found
                : Arrays.stream(index.get().nearestTitles(printed, CANDIDATES).items())
                        .filter(this::isVariant)
                        .findFirst();
    }

    /** An id from someone's table means nothing in another table, so the title must not speak against it. */
    private IntStream identifiedBy(Identifier identifier) {
        return literature.findWork(Keys.identifier(identifier)).stream()
                .filter(work -> identifier.scheme() != Identifier.Scheme.USER || mayBeTitled(titleOf(work)));
    }

    /** Whether a work with the entry's very title is the entry's work. */
    private boolean mayShareTitle(int work) {
        boolean hasOtherAuthors = !families.isEmpty() && corpus.authors().length(work) > 0 && !sharesAuthor(work);
        return (isOfYear(work) || sharesAuthor(work)) && (Keys.isDistinctive(entry.title()) || !hasOtherAuthors);
    }

    /** Whether the entry has the work's title with a slip, with a subtitle, or somewhere in a printed reference. */
    private boolean isVariant(int work) {
        String title = titleOf(work);
        boolean fits = entry.title().isEmpty()
                ? Keys.isDistinctive(title) && Keys.compact(entry.raw()).contains(Keys.compact(title))
                : Keys.mayBeSameTitle(title, entry.title()) && sharesAuthor(work);
        return fits && isOfYear(work);
    }

    private boolean mayBeTitled(String title) {
        return title.isEmpty() || entry.title().isEmpty() || Keys.mayBeSameTitle(title, entry.title());
    }

    private String titleOf(int work) {
        return literature.work(work).title();
    }

    private boolean isOfYear(int work) {
        return corpus.year(work) == Corpus.UNKNOWN_YEAR
                || entry.year() == Entry.UNKNOWN_YEAR
                || Math.abs(corpus.year(work) - entry.year()) <= YEAR_TOLERANCE;
    }

    private boolean sharesAuthor(int work) {
        return Arrays.stream(corpus.authors().row(work))
                .anyMatch(person ->
                        families.contains(Keys.compact(literature.person(person).family())));
    }
}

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

    /** Letters in a title that is unlikely to be shared, or to occur inside another by chance. */
    private static final int DISTINCTIVE_TITLE = 20;

    private final Literature literature;
    private final Corpus corpus;
    private final Entry entry;
    private final String title;
    private final Set<String> families;

    EntryFinder(Literature literature, Entry entry) {
        this.literature = literature;
        this.entry = entry;
        corpus = literature.corpus();
        title = Keys.compact(entry.title());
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
                .filter(work -> identifier.scheme() != Identifier.Scheme.USER || overlaps(titleOf(work)));
    }

    /** Whether a work with the entry's very title is the entry's work. */
    private boolean mayShareTitle(int work) {
        boolean hasOtherAuthors = !families.isEmpty() && corpus.authors().length(work) > 0 && !sharesAuthor(work);
        return (isOfYear(work) || sharesAuthor(work)) && (title.length() >= DISTINCTIVE_TITLE || !hasOtherAuthors);
    }

    /** Whether the entry has the work's title with more or fewer words around it, as with a subtitle. */
    private boolean isVariant(int work) {
        String own = titleOf(work);
        if (title.isEmpty()) {
            return own.length() >= DISTINCTIVE_TITLE
                    && Keys.compact(entry.raw()).contains(own)
                    && isOfYear(work);
        }
        return Math.min(own.length(), title.length()) >= DISTINCTIVE_TITLE
                && overlaps(own)
                && corpus.year(work) == entry.year()
                && sharesAuthor(work);
    }

    private boolean overlaps(String other) {
        return other.contains(title) || title.contains(other);
    }

    private String titleOf(int work) {
        return Keys.compact(literature.work(work).title());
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

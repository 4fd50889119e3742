package org.ibid.engine.link;

import static org.ibid.engine.link.Agreement.DIFFERENT;
import static org.ibid.engine.link.Agreement.SAME;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.LongConsumer;

/**
 * Links by where a work appeared: first author, year, source, volume and page. That is all that Web of Science, and
 * many journals of physics and chemistry, give in a reference.
 */
final class PlaceMatcher {
    private static final int MOST_CANDIDATES = 32;

    private final List<Description> descriptions;
    private final Clusters clusters;

    PlaceMatcher(List<Description> descriptions, Clusters clusters) {
        this.descriptions = descriptions;
        this.clusters = clusters;
    }

    /** Applies the strongest evidence first, so that the weaker finds fewer works to choose from. */
    void join() {
        Blocks.forEach(descriptions, PlaceMatcher::pageKeys, block -> joinBlock(block, this::sharePage));
        Blocks.forEach(descriptions, PlaceMatcher::volumeKey, block -> joinBlock(block, this::shareVolume));
        Blocks.forEach(descriptions, PlaceMatcher::yearKey, block -> joinBlock(block, this::shareSource));
    }

    private static void pageKeys(Description description, LongConsumer keys) {
        if (!description.page().isEmpty()) {
            long page = Fingerprint.of(Agreement.number(description.page()));
            if (!description.authors().isEmpty()) {
                keys.accept(Fingerprint.of(page, description.firstFamily()));
            }
            if (!description.volume().isEmpty()) {
                keys.accept(Fingerprint.of(
                        Fingerprint.of(page, description.year()), Agreement.number(description.volume())));
            }
        }
    }

    private static void volumeKey(Description description, LongConsumer keys) {
        if (!description.volume().isEmpty()) {
            yearKey(description, key -> keys.accept(Fingerprint.of(key, Agreement.number(description.volume()))));
        }
    }

    private static void yearKey(Description description, LongConsumer keys) {
        if (!description.authors().isEmpty() && description.hasYear()) {
            keys.accept(Fingerprint.of(Fingerprint.of(description.firstFamily()), description.year()));
        }
    }

    /** Joins a description to the others that it matches, unless those are different works: then it could be either. */
    private void joinBlock(List<Description> block, BiPredicate<Description, Description> rule) {
        List<Description> candidates = block.subList(0, Math.min(block.size(), MOST_CANDIDATES));
        for (Description description : block.reversed()) {
            List<Description> matches = new ArrayList<>();
            for (Description candidate : candidates) {
                if (!clusters.together(description, candidate)
                        && mayJoin(description, candidate)
                        && rule.test(description, candidate)) {
                    matches.add(candidate);
                }
            }
            if (!matches.isEmpty()
                    && isUnambiguous(matches)
                    && !isOpenToOthers(matches.getFirst(), description, candidates, rule)) {
                clusters.join(description, matches.getFirst());
            }
        }
    }

    private boolean isUnambiguous(List<Description> matches) {
        Description first = matches.getFirst();
        return matches.stream().allMatch(match -> clusters.together(first, match) || mayJoin(first, match));
    }

    /** Whether the match fits a work that the description cannot be, just as well. */
    private boolean isOpenToOthers(
            Description match,
            Description description,
            List<Description> candidates,
            BiPredicate<Description, Description> rule) {
        return candidates.stream()
                .anyMatch(rival -> !clusters.together(rival, match)
                        && !clusters.together(rival, description)
                        && mayJoin(match, rival)
                        && rule.test(match, rival)
                        && !mayJoin(description, rival));
    }

    /** Whether nothing that is known of the two works speaks against their being one. */
    private boolean mayJoin(Description one, Description other) {
        Agreement pages = clusters.pages(one, other);
        if (pages == DIFFERENT || clusters.userIdsDiffer(one, other) || clusters.doisDiffer(one, other)) {
            return false;
        }
        Title first = clusters.title(one);
        Title second = clusters.title(other);
        if (pages == SAME) {
            return first.isEmpty() || second.isEmpty() || areVariants(first, second, clusters.arePapers(one, other));
        }
        return (first.isEmpty() || second.isEmpty())
                && clusters.volumes(one, other) != DIFFERENT
                && !clusters.arePapers(one, other);
    }

    /** Several abstracts of a meeting may share an author and a page, so the titles of papers must match. */
    private static boolean areVariants(Title one, Title other, boolean papers) {
        return papers ? one.match(other) != Title.Match.NONE : !one.isUnrelatedTo(other);
    }

    private boolean sharePage(Description one, Description other) {
        Agreement volumes = Agreement.ofNumbers(one.volume(), other.volume());
        int gap = one.hasYear() && other.hasYear() ? Math.abs(one.year() - other.year()) : 1;
        if (Agreement.ofFirstAuthors(one, other) != SAME) {
            return volumes == SAME
                    && gap == 0
                    && Venues.agree(one.venue(), other.venue())
                    && (Agreement.ofLeadingAuthors(one, other) != DIFFERENT && !isFirstPage(one));
        }
        if (volumes == SAME && gap == 0 && !isFirstPage(one)) {
            return true;
        }
        boolean titled = one.title().isTelling() && other.title().isTelling();
        return (volumes == SAME ? gap <= 1 : gap == 0)
                && (titled || (!Venues.differ(one.venue(), other.venue()) && haveSameInitial(one, other)))
                && (volumes != DIFFERENT || !isFirstPage(one));
    }

    /** Every article of an electronic journal starts on page 1. */
    private static boolean isFirstPage(Description description) {
        return description.page().equals("1");
    }

    private boolean shareVolume(Description one, Description other) {
        return haveSameInitial(one, other) && !Venues.differ(one.venue(), other.venue());
    }

    /** For a book or a thesis, the source of a short reference is its title. */
    private boolean shareSource(Description one, Description other) {
        return haveSameInitial(one, other)
                && (Venues.agree(one.venue(), other.venue()) || namesTitle(one, other) || namesTitle(other, one));
    }

    private static boolean namesTitle(Description brief, Description full) {
        return brief.title().isEmpty()
                && brief.volume().isEmpty()
                && Venues.agree(brief.venue(), full.title().text());
    }

    private static boolean haveSameInitial(Description one, Description other) {
        return one.authors().getFirst().sharesInitial(other.authors().getFirst());
    }
}

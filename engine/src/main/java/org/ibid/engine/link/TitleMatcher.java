package org.ibid.engine.link;

import static org.ibid.engine.link.Agreement.DIFFERENT;
import static org.ibid.engine.link.Agreement.SAME;
import static org.ibid.engine.link.Agreement.UNKNOWN;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import org.ibid.engine.link.Title.Match;

/** Links by title, authors and year: equal titles first, and then those that differ a little. */
final class TitleMatcher {
    /** How many works of a block a description is compared with, which bounds the cost of a very common key. */
    private static final int MOST_CANDIDATES = 32;

    private static final int AFFIX_LENGTH = 12;
    private static final int YEARS_TO_PUBLISH = 4;

    private final List<Description> descriptions;
    private final Clusters clusters;
    private final Title[] titles;

    TitleMatcher(List<Description> descriptions, Clusters clusters) {
        this.descriptions = descriptions;
        this.clusters = clusters;
        this.titles = descriptions.stream().map(TitleMatcher::textToMatch).toArray(Title[]::new);
    }

    /** Where a reference could not be taken apart, its title is somewhere in the printed text. */
    private static Title textToMatch(Description description) {
        Title title = description.title().isEmpty() ? Title.of(description.raw()) : description.title();
        return title.isTelling() ? title : Title.NONE;
    }

    void join() {
        Blocks.forEach(descriptions, this::exactKey, this::joinBlock);
        Blocks.forEach(descriptions, this::looseKeys, this::joinBlock);
    }

    private void exactKey(Description description, LongConsumer keys) {
        Title title = titles[description.rank()];
        if (!title.isEmpty()) {
            keys.accept(Fingerprint.of(Fingerprint.of(description.firstFamily()), title.compact()));
        }
    }

    /** Noise seldom strikes the author, both ends of the title and each of its parts at once. */
    private void looseKeys(Description description, LongConsumer keys) {
        Title title = titles[description.rank()];
        String compact = title.compact();
        if (compact.isEmpty()) {
            return;
        }
        keys.accept(Fingerprint.of(compact));
        if (compact.length() < AFFIX_LENGTH) {
            return;
        }
        long author = Fingerprint.of(description.firstFamily());
        keys.accept(Fingerprint.of(author, compact.substring(0, AFFIX_LENGTH)));
        keys.accept(Fingerprint.of(~author, compact.substring(compact.length() - AFFIX_LENGTH)));
        List<String> parts = title.parts();
        for (String part : parts) {
            if (parts.size() > 1 && part.length() >= Title.DISTINCTIVE_LENGTH) {
                keys.accept(Fingerprint.of(part.replace(" ", "")));
            }
        }
    }

    /** Joins each description to the best of those before it; a tie goes to the more trusted. */
    private void joinBlock(List<Description> block) {
        List<Description> candidates = new ArrayList<>();
        for (Description description : block) {
            Description best = null;
            int bestScore = 0;
            boolean represented = false;
            for (Description candidate : candidates) {
                if (clusters.together(description, candidate)) {
                    represented |= titles[description.rank()].equals(titles[candidate.rank()]);
                    continue;
                }
                int score = score(description, candidate);
                if (score > bestScore) {
                    best = candidate;
                    bestScore = score;
                }
            }
            if (best != null) {
                clusters.join(description, best);
            } else if (!represented && candidates.size() < MOST_CANDIDATES) {
                candidates.add(description);
            }
        }
    }

    /** How well two descriptions agree, or 0 if they are not of one work. */
    private int score(Description one, Description other) {
        if (clusters.userIdsDiffer(one, other) || !fitInTime(one, other)) {
            return 0;
        }
        Match match = titles[one.rank()].match(titles[other.rank()]);
        if (match == Match.NONE || !fitInPlace(one, other, match) || !fitInAuthors(one, other, match)) {
            return 0;
        }
        if (match == Match.PART && clusters.title(one).isUnrelatedTo(clusters.title(other))) {
            // Two references that were read as one hold the titles of both works, and must not join them.
            return 0;
        }
        return 1
                + (match == Match.SAME ? 8 : 0)
                + (clusters.pages(one, other) == SAME ? 4 : 0)
                + (clusters.yearGap(one, other) == 0 ? 2 : 0)
                + (clusters.volumes(one, other) == SAME ? 1 : 0);
    }

    private boolean fitInTime(Description one, Description other) {
        int gap = clusters.yearGap(one, other);
        return gap <= 1
                || clusters.pages(one, other) == SAME
                || (gap <= YEARS_TO_PUBLISH && eitherIsPreprint(one, other));
    }

    /** A conference paper and its journal version may share a title, and so may the issues of a column. */
    private boolean fitInPlace(Description one, Description other, Match match) {
        Agreement volumes = clusters.volumes(one, other);
        Agreement pages = clusters.pages(one, other);
        boolean papers = clusters.arePapers(one, other);
        if (clusters.doisDiffer(one, other)) {
            return !papers && match == Match.SAME && pages == SAME && volumes != DIFFERENT;
        }
        if (pages == SAME || (match == Match.SAME && eitherIsPreprint(one, other))) {
            return true;
        }
        if (papers) {
            return match != Match.PART
                    && pages != DIFFERENT
                    && volumes != DIFFERENT
                    && (clusters.yearGap(one, other) == 0 || !Venues.differ(one.venue(), other.venue()));
        }
        if (match != Match.SAME && pages == DIFFERENT && volumes != UNKNOWN) {
            return false;
        }
        return volumes != DIFFERENT || (pages == UNKNOWN && clusters.yearGap(one, other) == 0);
    }

    private boolean fitInAuthors(Description one, Description other, Match match) {
        Title first = titles[one.rank()];
        Title second = titles[other.rank()];
        boolean distinctive =
                Math.min(first.compact().length(), second.compact().length()) >= Title.DISTINCTIVE_LENGTH;
        boolean sameYear = one.hasYear() && one.year() == other.year();
        return switch (distinctive ? Agreement.ofLeadingAuthors(one, other) : Agreement.ofFirstAuthors(one, other)) {
            case SAME -> true;
            case UNKNOWN ->
                distinctive
                        ? match != Match.PART || isVouchedFor(one, other) || isVouchedFor(other, one)
                        : match == Match.SAME && sameYear;
            case DIFFERENT -> match == Match.SAME && sameYear && clusters.pages(one, other) == SAME;
        };
    }

    /** Without authors to compare, a part could be a venue, unless the whole opens with it or names its author. */
    private boolean isVouchedFor(Description part, Description whole) {
        String text = titles[whole.rank()].compact();
        return text.startsWith(titles[part.rank()].compact())
                || (!part.authors().isEmpty() && text.contains(part.firstFamily()));
    }

    private static boolean eitherIsPreprint(Description one, Description other) {
        return Preprints.isPreprint(one) || Preprints.isPreprint(other);
    }
}

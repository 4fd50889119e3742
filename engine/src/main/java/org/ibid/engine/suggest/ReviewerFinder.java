package org.ibid.engine.suggest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.ibid.api.Progress;
import org.ibid.api.draft.Draft;
import org.ibid.api.draft.ReviewerOptions;
import org.ibid.api.draft.Reviewers;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.corpus.Ranking;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.rank.Rankers;
import org.ibid.engine.search.SearchIndexes;

/** Finds people who could review a draft. */
public final class ReviewerFinder {
    private static final int PAPERS_SHOWN = 3;

    private final Literature literature;
    private final SearchIndexes indexes;
    private final Rankers rankers;

    public ReviewerFinder(Literature literature, SearchIndexes indexes, Rankers rankers) {
        this.literature = literature;
        this.indexes = indexes;
        this.rankers = rankers;
    }

    public Reviewers find(Draft draft, ReviewerOptions options, Progress progress) {
        var manuscript = new Manuscript(draft, options.authors(), literature, indexes);
        Library library = rankers.prepared(literature, Library.class, _ -> Library.of(literature, indexes, progress));
        var names = new NamedPerson.Finder(literature, indexes.resolver(literature));
        List<NamedPerson> blocked = names.typed(options.blocked());
        int present = library.timeline().present().orElse(Corpus.UNKNOWN_YEAR);
        var conflicts = new Conflicts(literature, manuscript.authors(), blocked, present - options.coauthorYears() + 1);

        var match = new ReviewerMatch(
                library, new TextMatch(library, manuscript.query()), rankers.weights(Task.WORKS.job()));
        Set<Integer> authors = manuscript.possibleAuthors();
        Ranking people = match.features()
                .rank(rankers.weights(Task.REVIEWERS.job()), person -> !authors.contains(person), options.top());
        List<Reviewers.Reviewer> reviewers = IntStream.range(0, people.size())
                .mapToObj(rank -> {
                    int person = people.items()[rank];
                    int lastActive = library.lastActive(person);
                    return new Reviewers.Reviewer(
                            literature.personSummary(person),
                            people.scores()[rank],
                            match.reason(person),
                            library.influence(person),
                            lastActive == Corpus.UNKNOWN_YEAR ? null : lastActive,
                            literature.person(person).institutions(),
                            Arrays.stream(match.nearestWorks(person, PAPERS_SHOWN))
                                    .mapToObj(literature::workSummary)
                                    .toList(),
                            conflicts.of(names.of(person)));
                })
                .toList();
        return new Reviewers(manuscript.summary(), reviewers, warnings(manuscript, blocked, reviewers.isEmpty()));
    }

    private static List<String> warnings(Manuscript manuscript, List<NamedPerson> blocked, boolean foundNobody) {
        List<String> warnings = new ArrayList<>(manuscript.warnings());
        if (manuscript.authors().isEmpty()) {
            warnings.add("The draft names no authors, so they may be in this list and conflicts are unknown."
                    + " Name them to have both checked.");
        }
        for (NamedPerson author : manuscript.authors()) {
            if (author.people().length == 0) {
                warnings.add("Nobody in the workspace has the name of the author " + author.name() + ".");
            }
        }
        for (NamedPerson person : blocked) {
            if (person.people().length == 0) {
                warnings.add("Nobody in the workspace has the blocked name " + person.name() + ".");
            }
        }
        if (foundNobody) {
            warnings.add("Nobody else in the workspace wrote a work that has anything in common with the draft.");
        }
        return warnings;
    }
}

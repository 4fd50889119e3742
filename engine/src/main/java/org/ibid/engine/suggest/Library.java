package org.ibid.engine.suggest;

import java.util.Arrays;
import org.ibid.api.Progress;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.corpus.IntLists;
import org.ibid.core.graph.CitationGraph;
import org.ibid.core.graph.SparseVector;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.search.SearchIndexes;

/** All that a feature may draw on, made from one literature and nothing else. Any number of threads may use it. */
record Library(Literature literature, CitationGraph graph, Timeline timeline, ProfileIndex profiles) {
    static Library of(Literature literature, SearchIndexes indexes, Progress progress) {
        return new Library(
                literature,
                CitationGraph.of(literature.corpus()),
                new Timeline(literature.corpus()),
                new ProfileIndex(literature, indexes, progress));
    }

    Corpus corpus() {
        return literature.corpus();
    }

    /** How many papers that the person did not write cite one of their works. */
    int influence(int person) {
        int[] writings = corpus().writings().row(person);
        return (int) Arrays.stream(writings)
                .flatMap(work -> Arrays.stream(corpus().citers().row(work)))
                .filter(paper -> Arrays.binarySearch(writings, paper) < 0)
                .distinct()
                .count();
    }

    /** The year of the person's latest work, or {@link Corpus#UNKNOWN_YEAR}. */
    int lastActive(int person) {
        return Arrays.stream(corpus().writings().row(person))
                .map(corpus()::year)
                .max()
                .orElse(Corpus.UNKNOWN_YEAR);
    }

    /** Each work's weight over the root of one more than its citations, since a classic says little about a subject. */
    SparseVector favouringRare(SparseVector works) {
        return works.map((work, weight) -> weight / Math.sqrt(1 + citations(work)));
    }

    /** Gives each work's weight to each of its authors. */
    SparseVector toAuthors(SparseVector works) {
        return Scores.votes(works, corpus().authors()::row);
    }

    /** Each work's weight over the number of its authors. */
    SparseVector dividedByAuthors(SparseVector works) {
        return works.map(
                (work, weight) -> weight / Math.max(1, corpus().authors().length(work)));
    }

    /** The mean of some people's scores over a work's authors, or 0 where it has none. */
    double meanOverAuthors(int work, SparseVector people) {
        IntLists authors = corpus().authors();
        double sum = 0;
        for (int position = authors.start(work); position < authors.end(work); position++) {
            sum += people.get(authors.value(position));
        }
        return sum / Math.max(1, authors.length(work));
    }

    /** A work's name in running text. */
    String name(int work) {
        return literature.workSummary(work).shortName();
    }

    int citations(int work) {
        return corpus().citers().length(work);
    }
}

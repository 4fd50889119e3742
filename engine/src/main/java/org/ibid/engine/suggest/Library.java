package org.ibid.engine.suggest;

import java.util.Arrays;
import org.ibid.api.Progress;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.graph.CitationGraph;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.search.SearchIndex;
import org.ibid.engine.search.SearchIndexes;

/** All that a feature may draw on, made from one literature and nothing else. Any number of threads may use it. */
record Library(
        Literature literature, CitationGraph graph, Timeline timeline, SearchIndex search, ProfileIndex profiles) {
    static Library of(Literature literature, SearchIndexes indexes, Progress progress) {
        return new Library(
                literature,
                CitationGraph.of(literature.corpus()),
                new Timeline(literature.corpus()),
                indexes.of(literature),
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

    int citations(int work) {
        return corpus().citers().length(work);
    }
}

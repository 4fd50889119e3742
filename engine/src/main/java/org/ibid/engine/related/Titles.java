package org.ibid.engine.related;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import org.ibid.core.corpus.Ranking;
import org.ibid.core.graph.SparseVector;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.search.SearchIndex;
import org.ibid.engine.search.SearchIndexes;

/** Searches for the words of the seeds' titles. */
@FunctionalInterface
interface Titles {
    Match match(int[] seeds);

    /** Opens the search index only for seeds that have a title. */
    static Titles of(Literature literature, SearchIndexes indexes) {
        return seeds -> {
            String text = Arrays.stream(seeds)
                    .mapToObj(seed -> literature.work(seed).title())
                    .collect(joining("\n"));
            if (text.isBlank()) {
                return Match.NONE;
            }
            SearchIndex index = indexes.of(literature);
            return new Match(seeds, index.titleScores(text), index.paperScores(text));
        };
    }

    /**
     * BM25 scores by work, or empty arrays where there is no text.
     *
     * @param titles against each work's title
     * @param papers against each paper's title and abstract
     */
    record Match(int[] seeds, float[] titles, float[] papers) {
        static final Match NONE = new Match(new int[0], new float[0], new float[0]);

        double title(int work) {
            return work < titles.length ? titles[work] : 0;
        }

        /** The papers that match best. */
        SparseVector nearestPapers(int count) {
            double[] scores = new double[papers.length];
            Arrays.setAll(scores, work -> papers[work]);
            return SparseVector.of(Ranking.top(scores, _ -> true, count));
        }

        /** The other works that match best in either way, or all that match where the count is 0. */
        SparseVector nearestWorks(int count) {
            double[] scores = new double[papers.length];
            Arrays.setAll(scores, work -> Math.max(titles[work], papers[work]));
            SparseVector own = SparseVector.ones(seeds);
            return SparseVector.of(Ranking.top(scores, work -> own.get(work) == 0, count));
        }
    }
}

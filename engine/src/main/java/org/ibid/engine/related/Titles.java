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
    Titles NONE = _ -> Match.NONE;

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
            var match = new Match(index.titleScores(text), index.paperScores(text));
            Arrays.stream(seeds).forEach(seed -> match.titles[seed] = 0);
            return match;
        };
    }

    /**
     * BM25 scores by work, or empty arrays where there is no text.
     *
     * @param titles against the title of each work but the seeds
     * @param papers against each paper's title and abstract
     */
    record Match(float[] titles, float[] papers) {
        static final Match NONE = new Match(new float[0], new float[0]);

        double title(int work) {
            return work < titles.length ? titles[work] : 0;
        }

        /** The papers that match best. */
        SparseVector nearestPapers(int count) {
            double[] scores = new double[papers.length];
            Arrays.setAll(scores, work -> papers[work]);
            return SparseVector.of(Ranking.top(scores, _ -> true, count));
        }

        /** The works that match best in either way, or all that match where the count is 0. */
        SparseVector nearestWorks(int count, int seed) {
            double[] scores = new double[papers.length];
            Arrays.setAll(scores, work -> Math.max(titles[work], papers[work]));
            return SparseVector.of(Ranking.top(scores, work -> work != seed, count));
        }
    }
}

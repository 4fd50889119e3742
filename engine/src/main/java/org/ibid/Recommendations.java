package org.ibid;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.ibid.api.IbidException;
import org.ibid.api.Progress;
import org.ibid.api.rank.EvaluationOptions;
import org.ibid.api.rank.RankingEvaluation;
import org.ibid.api.related.Comparison;
import org.ibid.api.related.ImportantWorks;
import org.ibid.api.related.RelatedQuery;
import org.ibid.api.related.RelatedWorks;
import org.ibid.api.related.WorkMap;
import org.ibid.engine.rank.Experiment;
import org.ibid.engine.rank.Rankers;
import org.ibid.engine.related.RelatedJob;
import org.ibid.engine.related.RelatedSearch;
import org.ibid.engine.related.TextLists;
import org.ibid.engine.search.SearchIndexes;
import org.ibid.engine.store.Store;

/** Finds related and important works. */
public final class Recommendations {
    private final Store store;
    private final SearchIndexes indexes;
    private final Rankers rankers;

    Recommendations(Store store, SearchIndexes indexes, Rankers rankers) {
        this.store = store;
        this.indexes = indexes;
        this.rankers = rankers;
    }

    /**
     * The works most related to some seeds, each with its reason. A seed that is not found is named in a warning.
     *
     * @throws org.ibid.api.NotFoundException if no seed is found
     * @throws org.ibid.api.InvalidOptionException if a parameter is outside its range on this graph
     */
    public RelatedWorks related(RelatedQuery query) {
        return search().related(query);
    }

    /**
     * One answer for each query in turn, all from one state of the workspace. Where no seed of a query is found, its
     * answer has no seeds and a warning.
     */
    public Stream<RelatedWorks> relatedForEach(List<RelatedQuery> queries) {
        return queries.stream().map(search()::relatedOrEmpty);
    }

    /** Reads a text file with the seed ids of one query on each line, separated by spaces. */
    public static List<List<String>> readSeedLists(Path file) {
        return TextLists.lines(file).stream()
                .map(line -> List.of(line.split(" ")))
                .toList();
    }

    /**
     * Every method's list for a query's seeds, filters and graph, with HITS beside them. The query's own method keeps
     * its β and importance, and the others take their defaults.
     */
    public Comparison compare(RelatedQuery query) {
        return search().compare(query);
    }

    /** The top authorities and hubs, or all of them where {@code top} is 0. */
    public ImportantWorks important(int top) {
        return search().important(top);
    }

    /** The citations among the works with these ids, and each one's links to those most like it. */
    public WorkMap map(List<String> ids) {
        return search().map(ids);
    }

    /** Tests the blend and each named method on the workspace's latest papers. */
    public RankingEvaluation evaluate(EvaluationOptions options, Progress progress) {
        RankingEvaluation evaluation =
                new Experiment(store.literature(), options, progress).run(new RelatedJob(indexes));
        if (evaluation.queries() == 0) {
            throw new IbidException(
                    "Nothing to test on: no hidden paper cites eight works that the earlier papers are or cite.");
        }
        return evaluation;
    }

    private RelatedSearch search() {
        return new RelatedSearch(store.literature(), indexes, rankers);
    }
}

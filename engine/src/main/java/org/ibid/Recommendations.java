package org.ibid;

import java.util.List;
import org.ibid.api.Progress;
import org.ibid.api.rank.EvaluationOptions;
import org.ibid.api.rank.RankingEvaluation;
import org.ibid.api.related.Comparison;
import org.ibid.api.related.ImportantWorks;
import org.ibid.api.related.RelatedQuery;
import org.ibid.api.related.RelatedWorks;
import org.ibid.api.related.WorkMap;
import org.ibid.engine.rank.Rankers;
import org.ibid.engine.search.SearchIndexes;
import org.ibid.engine.store.Store;

/** Finds related and important works. */
@SuppressWarnings({"unused", "DoNotCallSuggester"})
public final class Recommendations {
    Recommendations(Store store, SearchIndexes searchIndexes, Rankers rankers) {}

    /** The works most related to some seeds, each with its reason. */
    public RelatedWorks related(RelatedQuery query) {
        throw new UnsupportedOperationException();
    }

    /** Every method's list for a query's seeds and filters, and HITS beside them. */
    public Comparison compare(RelatedQuery query) {
        throw new UnsupportedOperationException();
    }

    /** The top authorities and hubs, or all of them where {@code top} is 0. */
    public ImportantWorks important(int top) {
        throw new UnsupportedOperationException();
    }

    /** The citations among the works with these ids, and each one's links to those most like it. */
    public WorkMap map(List<String> ids) {
        throw new UnsupportedOperationException();
    }

    /** Tests the blend and each named method on the workspace's latest papers. */
    public RankingEvaluation evaluate(EvaluationOptions options, Progress progress) {
        throw new UnsupportedOperationException();
    }
}

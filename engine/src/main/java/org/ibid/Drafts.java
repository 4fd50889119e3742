package org.ibid;

import java.util.List;
import org.ibid.api.IbidException;
import org.ibid.api.Progress;
import org.ibid.api.draft.Draft;
import org.ibid.api.draft.ReviewerOptions;
import org.ibid.api.draft.Reviewers;
import org.ibid.api.draft.SuggestOptions;
import org.ibid.api.draft.Suggestions;
import org.ibid.api.rank.EvaluationOptions;
import org.ibid.api.rank.RankingEvaluation;
import org.ibid.engine.rank.Experiment;
import org.ibid.engine.rank.Rankers;
import org.ibid.engine.rank.RankingJob;
import org.ibid.engine.search.SearchIndexes;
import org.ibid.engine.store.Store;
import org.ibid.engine.suggest.DraftJobs;
import org.ibid.engine.suggest.ReviewerFinder;
import org.ibid.engine.suggest.Suggester;

/**
 * Suggests citations and reviewers for a draft, which is never stored or sent anywhere. The first call after an import
 * builds an index, which takes some seconds and reports its progress.
 */
public final class Drafts {
    private final Store store;
    private final SearchIndexes indexes;
    private final Rankers rankers;

    Drafts(Store store, SearchIndexes indexes, Rankers rankers) {
        this.store = store;
        this.indexes = indexes;
        this.rankers = rankers;
    }

    /** The works and authors that a draft should cite and does not. */
    public Suggestions suggest(Draft draft, SuggestOptions options, Progress progress) {
        return new Suggester(draft, options.authors(), store.literature(), indexes, rankers, progress).suggest(options);
    }

    /** The same, without progress. */
    public Suggestions suggest(Draft draft, SuggestOptions options) {
        return suggest(draft, options, Progress.NONE);
    }

    /** People who know the draft's subject, with their conflicts of interest. */
    public Reviewers reviewers(Draft draft, ReviewerOptions options, Progress progress) {
        return new ReviewerFinder(store.literature(), indexes, rankers).find(draft, options, progress);
    }

    /** The same, without progress. */
    public Reviewers reviewers(Draft draft, ReviewerOptions options) {
        return reviewers(draft, options, Progress.NONE);
    }

    /**
     * Hides the latest papers, treats them as drafts, and measures each ranking beside its baselines. A ranking that the
     * workspace has no data for, such as sentences without full text, is left out.
     */
    public List<RankingEvaluation> evaluate(EvaluationOptions options, Progress progress) {
        var experiment = new Experiment(store.literature(), options, progress);
        List<RankingJob> jobs = options.ablation() ? DraftJobs.withTopics(indexes, progress) : DraftJobs.all(indexes);
        List<RankingEvaluation> evaluations = jobs.stream()
                .map(experiment::run)
                .filter(evaluation -> evaluation.queries() > 0)
                .toList();
        if (evaluations.isEmpty()) {
            throw new IbidException(
                    "Nothing to test on: no hidden paper has references or authors that earlier papers know.");
        }
        return evaluations;
    }
}

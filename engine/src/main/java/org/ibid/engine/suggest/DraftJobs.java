package org.ibid.engine.suggest;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.ibid.api.Progress;
import org.ibid.engine.rank.Example;
import org.ibid.engine.rank.RankingJob;
import org.ibid.engine.rank.TimeSplit;
import org.ibid.engine.search.SearchIndexes;

/** The ranking jobs for drafts, for evaluations and for fitting weights. */
public final class DraftJobs {
    private DraftJobs() {}

    /** All of them. Those for works come first, since the others build on their weights. */
    public static List<RankingJob> all(SearchIndexes indexes) {
        return Arrays.stream(Task.values())
                .<RankingJob>map(task -> new Job(task, indexes))
                .toList();
    }

    private record Job(Task task, SearchIndexes indexes) implements RankingJob {
        @Override
        public String name() {
            return task.job();
        }

        @Override
        public int depth() {
            return task.depth();
        }

        @Override
        public IntFunction<List<Example>> examples(TimeSplit split) {
            var hidden = new HiddenPapers(split, Library.of(split.past(), indexes, Progress.NONE));
            return switch (task) {
                case WORKS -> hidden::works;
                case WORKS_WITH_AUTHORS -> hidden::worksWithAuthors;
                case WORKS_WITH_REFERENCES -> hidden::worksWithReferences;
                case AUTHORS -> hidden.authors();
                case SENTENCES -> hidden.sentences(new SentenceIndex(split.past(), indexes, Progress.NONE));
                case REVIEWERS -> hidden::reviewers;
            };
        }
    }
}

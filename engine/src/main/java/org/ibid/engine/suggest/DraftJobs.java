package org.ibid.engine.suggest;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.ibid.api.Progress;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.rank.Example;
import org.ibid.engine.rank.RankingJob;
import org.ibid.engine.rank.TimeSplit;
import org.ibid.engine.search.SearchIndexes;

/** The ranking jobs for drafts, for evaluations and for fitting weights. */
public final class DraftJobs {
    private DraftJobs() {}

    /** All of them. Those for works come first, since the others build on their weights. */
    public static List<RankingJob> all(SearchIndexes indexes) {
        return jobs(Stream.of(Task.values()), indexes, _ -> Optional.empty());
    }

    /** Those that training refits: the two that most drafts are ranked by, and that the others build on. */
    public static List<RankingJob> refitted(SearchIndexes indexes) {
        return jobs(Stream.of(Task.WORKS, Task.WORKS_WITH_REFERENCES), indexes, _ -> Optional.empty());
    }

    /** All of them for an ablation, with the features of a topic model that is trained on each split's past. */
    public static List<RankingJob> withTopics(SearchIndexes indexes, Progress progress) {
        Map<Literature, TopicTrial> trials = new ConcurrentHashMap<>();
        return jobs(
                Stream.of(Task.values()),
                indexes,
                past -> Optional.of(trials.computeIfAbsent(past, _ -> new TopicTrial(past, progress))));
    }

    private static List<RankingJob> jobs(
            Stream<Task> tasks, SearchIndexes indexes, Function<Literature, Optional<TopicTrial>> topics) {
        return tasks.<RankingJob>map(task -> new Job(task, indexes, topics)).toList();
    }

    private record Job(Task task, SearchIndexes indexes, Function<Literature, Optional<TopicTrial>> topics)
            implements RankingJob {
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
            Literature past = split.past();
            var hidden = new HiddenPapers(split, indexes, topics.apply(past));
            IntFunction<List<Example>> examples = switch (task) {
                case WORKS -> hidden::works;
                case WORKS_WITH_AUTHORS -> hidden::worksWithAuthors;
                case WORKS_WITH_REFERENCES -> hidden::worksWithReferences;
                case AUTHORS -> hidden.authors();
                case SENTENCES -> hidden.sentences();
                case REVIEWERS -> hidden::reviewers;
            };
            // Where the past cites a paper's preprint, its title and authors are there to be found.
            return paper -> past.isKnown(paper) ? List.of() : examples.apply(paper);
        }
    }
}

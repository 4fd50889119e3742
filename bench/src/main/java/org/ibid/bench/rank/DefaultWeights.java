package org.ibid.bench.rank;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.ibid.api.Progress;
import org.ibid.engine.rank.Example;
import org.ibid.engine.rank.RankingJob;
import org.ibid.engine.rank.TimeSplit;
import org.ibid.engine.rank.WeightFitter;
import org.ibid.engine.related.RelatedJob;
import org.ibid.engine.search.SearchIndexes;
import org.ibid.engine.store.Store;
import org.ibid.engine.suggest.DraftJobs;

/**
 * Refits one job's default weights and writes them into the sources. It leaves out the latest papers of each
 * workspace, on which {@code ibid evaluate} tests, and fits on the ones before them.
 */
public final class DefaultWeights {
    private static final Path RESOURCES = Path.of("engine/src/main/resources/org/ibid/engine/rank");
    private static final int PAPERS = 600;

    private DefaultWeights() {}

    /** Takes the job's name and one or more workspaces. Run it from the root of the checkout. */
    public static void main(String[] args) throws IOException {
        if (args.length < 2) {
            System.err.println("Usage: DefaultWeights JOB WORKSPACE...");
            System.exit(2);
        }
        List<Example> examples = new ArrayList<>();
        for (String workspace : List.of(args).subList(1, args.length)) {
            examples.addAll(examples(args[0], Path.of(workspace)));
        }
        if (examples.isEmpty()) {
            throw new IllegalArgumentException("These workspaces give no examples for a job named " + args[0]);
        }
        String weights = WeightFitter.fit(examples, _ -> true).text();
        Files.writeString(RESOURCES.resolve(args[0] + ".properties"), weights);
        System.out.print(weights);
    }

    private static List<Example> examples(String name, Path workspace) {
        try (var store = new Store(workspace);
                var indexes = new SearchIndexes(workspace)) {
            TimeSplit split = TimeSplit.latest(store.literature(), 1).earlier();
            // Users bring one seed, a few or a library, and one set of weights serves them all.
            Stream<RankingJob> related = Stream.of(1, 3, 8).map(seeds -> new RelatedJob(indexes, seeds));
            return Stream.concat(related, DraftJobs.all(indexes).stream())
                    .filter(job -> job.name().equals(name))
                    .flatMap(job -> split.examples(job, PAPERS, Progress.NONE).stream())
                    .toList();
        }
    }
}

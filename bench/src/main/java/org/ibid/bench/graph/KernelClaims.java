package org.ibid.bench.graph;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.ibid.Workspace;
import org.ibid.api.related.Comparison;
import org.ibid.api.related.Comparison.TopList;
import org.ibid.api.related.Method;
import org.ibid.api.related.RelatedQuery;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.store.Store;

/** Averages {@code ibid compare} over random seeds, to show how far each method leans towards important works. */
public final class KernelClaims {
    private static final int SEEDS = 100;
    private static final int FEWEST_CITERS = 5;
    private static final int TOP = 10;

    private KernelClaims() {}

    /** Takes a workspace. */
    public static void main(String[] args) {
        Path directory = Path.of(args[0]);
        try (var store = new Store(directory);
                Workspace workspace = Workspace.open(directory)) {
            List<RelatedQuery.Builder> queries = queries(store.literature());
            List<Comparison> comparisons = queries.stream()
                    .map(query ->
                            workspace.recommendations().compare(query.top(TOP).build()))
                    .toList();
            List<String> methods =
                    comparisons.getFirst().lists().stream().map(TopList::method).toList();
            System.out.println("Top ten       Median citations  K-min to co-citation  K-min to HITS");
            for (String method : methods) {
                List<TopList> lists = comparisons.stream()
                        .map(each -> each.lists().get(methods.indexOf(method)))
                        .toList();
                System.out.printf(
                        "%-13s %16d %21.2f %14.2f%n",
                        method,
                        medianCitations(lists),
                        meanDistance(lists, methods.indexOf("cocitation")),
                        meanDistance(lists, methods.indexOf("hits")));
            }
            for (Method method : List.of(Method.COCITATION, Method.NEUMANN, Method.LAPLACIAN)) {
                RelatedQuery query = queries.getFirst().method(method).top(0).build();
                System.out.printf(
                        "%s scores %,d works for the first seed%n",
                        method.label(),
                        workspace.recommendations().related(query).results().size());
            }
        }
    }

    private static List<RelatedQuery.Builder> queries(Literature literature) {
        int[] cited = IntStream.range(0, literature.corpus().workCount())
                .filter(work -> literature.corpus().citers().length(work) >= FEWEST_CITERS)
                .toArray();
        return new Random(1)
                .ints(SEEDS, 0, cited.length)
                .mapToObj(at ->
                        RelatedQuery.forSeeds(List.of(literature.work(cited[at]).id())))
                .toList();
    }

    private static int medianCitations(List<TopList> lists) {
        int[] citations = lists.stream()
                .flatMap(list -> list.results().stream())
                .mapToInt(result -> result.work().citations())
                .sorted()
                .toArray();
        return citations.length == 0 ? 0 : citations[citations.length / 2];
    }

    private static double meanDistance(List<TopList> lists, int other) {
        return lists.stream()
                .mapToDouble(list -> list.distances().get(other))
                .average()
                .orElseThrow();
    }
}

package org.ibid.engine.related;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.ibid.api.IbidException;
import org.ibid.api.InvalidOptionException;
import org.ibid.api.NotFoundException;
import org.ibid.api.RankedWork;
import org.ibid.api.related.Comparison;
import org.ibid.api.related.ImportantWorks;
import org.ibid.api.related.Method;
import org.ibid.api.related.RelatedQuery;
import org.ibid.api.related.RelatedWorks;
import org.ibid.api.related.WorkMap;
import org.ibid.core.corpus.Ranking;
import org.ibid.core.graph.CitationGraph;
import org.ibid.core.graph.NotConvergedException;
import org.ibid.core.graph.OutOfRangeException;
import org.ibid.core.graph.SimilarityGraph;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.rank.Rankers;
import org.ibid.engine.search.SearchIndexes;
import org.ibid.engine.topic.TopicModel;

/** Answers queries about one state of a workspace. It is for one thread. */
public final class RelatedSearch {
    private static final double NEAR_HITS = 0.99;

    private final Literature literature;
    private final SearchIndexes indexes;
    private final Rankers rankers;
    private final Selector selector;

    public RelatedSearch(Literature literature, SearchIndexes indexes, Rankers rankers) {
        this.literature = literature;
        this.indexes = indexes;
        this.rankers = rankers;
        selector = new Selector(indexes.resolver(literature));
    }

    public RelatedWorks related(RelatedQuery query) {
        long start = System.nanoTime();
        return answer(query, selector.select(query), start);
    }

    /** As {@link #related}, but a query with no known seed gets an empty answer that says so. */
    public RelatedWorks relatedOrEmpty(RelatedQuery query) {
        long start = System.nanoTime();
        Selection selection;
        try {
            selection = selector.select(query);
        } catch (NotFoundException e) {
            List<String> warnings = List.of(String.valueOf(e.getMessage()));
            return new RelatedWorks(List.of(), query.method(), List.of(), warnings, secondsSince(start));
        }
        return answer(query, selection, start);
    }

    private RelatedWorks answer(RelatedQuery query, Selection selection, long start) {
        Question question = question(query, selection);
        List<RankedWork> results = question.explain(solving(() -> question.rank(query.method())));
        List<String> warnings = question.warnings();
        if (results.isEmpty()) {
            warnings.add(
                    query.method() == Method.BLEND
                            ? "No work is left that is tied to the seeds by citations or by words."
                            : "No work is left with a positive score. The blend draws on more kinds of link.");
        }
        return new RelatedWorks(results, query.method(), question.seeds(), warnings, secondsSince(start));
    }

    public Comparison compare(RelatedQuery query) {
        Question question = question(query, selector.select(query));
        Map<String, Ranking> rankings = solving(() -> byEveryMethod(question));
        List<Comparison.TopList> lists = new ArrayList<>();
        rankings.forEach((method, ranking) -> {
            List<Double> distances = rankings.values().stream()
                    .map(other -> KMin.distance(ranking.items(), other.items()))
                    .toList();
            lists.add(new Comparison.TopList(method, question.explain(ranking), distances));
        });
        return new Comparison(question.seeds(), lists, question.warnings());
    }

    private static Map<String, Ranking> byEveryMethod(Question question) {
        Map<String, Ranking> rankings = new LinkedHashMap<>();
        for (Method method : Method.values()) {
            rankings.put(method.label(), question.rank(method));
        }
        rankings.put("neumann " + NEAR_HITS, question.rank(Method.NEUMANN, null, NEAR_HITS));
        rankings.put("hits", question.hits());
        return rankings;
    }

    public ImportantWorks important(int top) {
        InvalidOptionException.require(top >= 0, "--top must be 0 (all) or more.");
        CitationGraph graph = Graphs.of(literature, rankers).whole();
        return solving(() -> new ImportantWorks(hits(graph.cocitation(), top), hits(graph.coupling(), top)));
    }

    private List<RankedWork> hits(SimilarityGraph graph, int top) {
        return summaries(literature, Ranking.top(graph.hits().vector(), _ -> true, top), _ -> "");
    }

    public WorkMap map(List<String> ids) {
        int[] works = ids.stream()
                .mapToInt(indexes.resolver(literature)::work)
                .distinct()
                .toArray();
        Optional<TopicModel> model = rankers.models().find(literature);
        List<WorkMap.Node> nodes =
                Arrays.stream(works).mapToObj(work -> node(work, model)).toList();
        return new WorkMap(nodes, WorkMaps.links(literature, works));
    }

    private WorkMap.Node node(int work, Optional<TopicModel> model) {
        int topic = model.map(trained -> trained.mainTopic(work)).orElse(TopicModel.NO_TOPIC);
        return new WorkMap.Node(literature.workSummary(work), topic == TopicModel.NO_TOPIC ? null : topic);
    }

    private Question question(RelatedQuery query, Selection selection) {
        return new Question(literature, rankers, Titles.of(literature, indexes), query, selection);
    }

    static List<RankedWork> summaries(Literature literature, Ranking ranking, IntFunction<String> reasonOf) {
        int[] works = ranking.items();
        return IntStream.range(0, works.length)
                .mapToObj(rank -> new RankedWork(
                        literature.workSummary(works[rank]), ranking.scores()[rank], reasonOf.apply(works[rank])))
                .toList();
    }

    private static double secondsSince(long start) {
        return (System.nanoTime() - start) / 1e9;
    }

    /** Turns the solvers' failures into the API's. */
    private static <T> T solving(Supplier<T> solve) {
        try {
            return solve.get();
        } catch (OutOfRangeException e) {
            throw new InvalidOptionException(String.valueOf(e.getMessage()));
        } catch (NotConvergedException e) {
            throw new IbidException(e.getMessage() + " A smaller --beta or --importance is easier to solve.", e);
        }
    }
}

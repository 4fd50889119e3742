package org.ibid.engine.related;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.ibid.api.IbidException;
import org.ibid.api.InvalidOptionException;
import org.ibid.api.NotFoundException;
import org.ibid.api.RankedWork;
import org.ibid.api.WorkSummary;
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
    /** Keeps works outside a chosen topic in the list, far down. */
    private static final double TOPIC_FLOOR = 0.01;

    private static final double NEAR_HITS = 0.99;

    private final Literature literature;
    private final SearchIndexes indexes;
    private final Rankers rankers;
    private final Graphs graphs;
    private final Selector selector;

    public RelatedSearch(Literature literature, SearchIndexes indexes, Rankers rankers) {
        this.literature = literature;
        this.indexes = indexes;
        this.rankers = rankers;
        graphs = rankers.prepared(literature, Graphs.class, Graphs::new);
        selector = new Selector(indexes.resolver(literature));
    }

    public RelatedWorks related(RelatedQuery query) {
        long start = System.nanoTime();
        Selection selection = selector.select(query);
        List<RankedWork> results = explain(solving(() -> rank(query, selection)), explainer(selection));
        List<String> warnings = warnings(selection);
        if (results.isEmpty()) {
            warnings.add(
                    query.method() == Method.BLEND
                            ? "No work that could be listed is tied to the seeds by citations or by words."
                            : "This method scores no work that could be listed. The blend also uses other links and words.");
        }
        return new RelatedWorks(results, query.method(), seeds(selection), warnings, (System.nanoTime() - start) / 1e9);
    }

    /** As {@link #related}, but a query with no known seed gets an empty answer that says so. */
    public RelatedWorks relatedOrEmpty(RelatedQuery query) {
        if (query.topic() != null) {
            rankers.models().require(literature).requireTopic(query.topic());
        }
        try {
            return related(query);
        } catch (NotFoundException e) {
            return new RelatedWorks(List.of(), query.method(), List.of(), List.of(String.valueOf(e.getMessage())), 0);
        }
    }

    public Comparison compare(RelatedQuery query) {
        Selection selection = selector.select(query);
        List<String> names = new ArrayList<>();
        List<Ranking> rankings = new ArrayList<>();
        for (Method method : Method.values()) {
            names.add(method.label());
            rankings.add(solving(() -> method == query.method()
                    ? rank(query, selection)
                    : method == Method.BLEND
                            ? blend(query, selection, RelatedQuery.USUAL_IMPORTANCE)
                            : rank(new NamedMethod(method, query.graph(), null, null), query, selection)));
        }
        var nearHits = new NamedMethod(Method.NEUMANN, query.graph(), null, NEAR_HITS);
        names.add("neumann " + NEAR_HITS);
        rankings.add(solving(() -> rank(nearHits, query, selection)));
        names.add("hits");
        rankings.add(hits(nearHits.similarity(graph(query)), listable(query, selection), query.top()));
        IntFunction<String> explainer = explainer(selection);
        List<Comparison.TopList> lists = IntStream.range(0, names.size())
                .mapToObj(at -> new Comparison.TopList(
                        names.get(at),
                        explain(rankings.get(at), explainer),
                        rankings.stream()
                                .map(other -> KMin.distance(rankings.get(at).items(), other.items()))
                                .toList()))
                .toList();
        return new Comparison(seeds(selection), lists, warnings(selection));
    }

    public ImportantWorks important(int top) {
        InvalidOptionException.require(top >= 0, "--top must be 0 (all) or more.");
        return new ImportantWorks(
                explain(hits(graphs.whole().cocitation(), _ -> true, top), _ -> ""),
                explain(hits(graphs.whole().coupling(), _ -> true, top), _ -> ""));
    }

    public WorkMap map(List<String> ids) {
        int[] works = ids.stream()
                .mapToInt(indexes.resolver(literature)::work)
                .distinct()
                .toArray();
        Optional<TopicModel> model = rankers.models().find(literature);
        List<WorkMap.Node> nodes = Arrays.stream(works)
                .mapToObj(work -> new WorkMap.Node(
                        literature.workSummary(work), mainTopic(model, work).orElse(null)))
                .toList();
        return new WorkMap(nodes, WorkMaps.links(literature, works));
    }

    private Ranking rank(RelatedQuery query, Selection selection) {
        return query.method() == Method.BLEND
                ? blend(query, selection, Objects.requireNonNullElse(query.importance(), RelatedQuery.USUAL_IMPORTANCE))
                : rank(
                        new NamedMethod(query.method(), query.graph(), query.beta(), query.importance()),
                        query,
                        selection);
    }

    private Ranking rank(NamedMethod method, RelatedQuery query, Selection selection) {
        return Ranking.top(method.scores(graph(query), selection.vector()), listable(query, selection), query.top());
    }

    private Ranking blend(RelatedQuery query, Selection selection, double importance) {
        Integer topic = query.topic();
        TopicModel model = topic == null ? null : rankers.models().require(literature);
        var steering = new Blend.Steering(
                selection.rejected(),
                importance,
                model == null || topic == null ? _ -> 1 : work -> TOPIC_FLOOR + model.mixture(work)[topic]);
        return new Blend(literature.corpus(), graph(query), graphs.ages(), Titles.of(literature, indexes))
                .rank(
                        selection.seeds(),
                        rankers.weights(RelatedJob.NAME),
                        steering,
                        listable(query, selection),
                        query.top());
    }

    private static Ranking hits(SimilarityGraph graph, IntPredicate listable, int top) {
        return Ranking.top(solving(graph::hits).vector(), listable, top);
    }

    private IntPredicate listable(RelatedQuery query, Selection selection) {
        return selection.listable(literature.corpus(), query.since());
    }

    private CitationGraph graph(RelatedQuery query) {
        Integer topic = query.topic();
        if (topic == null) {
            return graphs.whole();
        }
        TopicModel model = rankers.models().require(literature);
        return graphs.ofTopic(model, model.requireTopic(topic));
    }

    private IntFunction<String> explainer(Selection selection) {
        var reasons = new Reasons(literature, selection.seeds(), Titles.of(literature, indexes));
        Optional<TopicModel> model = rankers.models().find(literature);
        return work -> reasons.of(work)
                + mainTopic(model, work)
                        .map(topic ->
                                "; topic " + topic + ": " + model.orElseThrow().label(topic))
                        .orElse("");
    }

    private static Optional<Integer> mainTopic(Optional<TopicModel> model, int work) {
        return model.map(trained -> trained.mainTopic(work)).filter(topic -> topic != TopicModel.NO_TOPIC);
    }

    private List<RankedWork> explain(Ranking ranking, IntFunction<String> reasonOf) {
        return IntStream.range(0, ranking.size())
                .mapToObj(rank -> new RankedWork(
                        literature.workSummary(ranking.items()[rank]),
                        ranking.scores()[rank],
                        reasonOf.apply(ranking.items()[rank])))
                .toList();
    }

    private List<WorkSummary> seeds(Selection selection) {
        return Arrays.stream(selection.seeds())
                .mapToObj(literature::workSummary)
                .toList();
    }

    private List<String> warnings(Selection selection) {
        List<String> warnings = new ArrayList<>(selection.warnings());
        rankers.models().find(literature).ifPresent(model -> warnings.addAll(model.warnings()));
        return warnings;
    }

    /** Turns the solvers' failures into the API's. */
    private static <T> T solving(Supplier<T> solve) {
        try {
            return solve.get();
        } catch (OutOfRangeException e) {
            throw new InvalidOptionException(String.valueOf(e.getMessage()));
        } catch (NotConvergedException e) {
            throw new IbidException(e.getMessage() + " Try a smaller --beta or --importance.", e);
        }
    }
}

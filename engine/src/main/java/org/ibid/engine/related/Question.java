package org.ibid.engine.related;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import org.ibid.api.RankedWork;
import org.ibid.api.WorkSummary;
import org.ibid.api.related.Method;
import org.ibid.api.related.RelatedQuery;
import org.ibid.core.corpus.Ranking;
import org.ibid.core.graph.CitationGraph;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.rank.Rankers;
import org.ibid.engine.topic.TopicModel;
import org.jspecify.annotations.Nullable;

/** A query whose works have been found, ready to be ranked by any method and explained. It is for one thread. */
final class Question {
    /** Keeps works outside a chosen topic in the blend's list, far down. */
    private static final double TOPIC_FLOOR = 0.01;

    private final Literature literature;
    private final Rankers rankers;
    private final RelatedQuery query;
    private final Selection selection;
    private final Titles titles;
    private final @Nullable TopicModel model;
    private final CitationGraph graph;
    private final IntToDoubleFunction topicOdds;
    private final IntPredicate listable;
    private final Reasons reasons;

    Question(Literature literature, Rankers rankers, Titles titles, RelatedQuery query, Selection selection) {
        this.literature = literature;
        this.rankers = rankers;
        this.titles = titles;
        this.query = query;
        this.selection = selection;
        Integer topic = query.topic();
        if (topic == null) {
            model = rankers.models().find(literature).orElse(null);
            graph = Graphs.of(literature, rankers).whole();
            topicOdds = _ -> 1;
        } else {
            TopicModel required = rankers.models().require(literature);
            model = required;
            graph = Graphs.of(literature, rankers).ofTopic(required, required.requireTopic(topic));
            topicOdds = work -> TOPIC_FLOOR + required.mixture(work)[topic];
        }
        listable = selection.listable(literature.corpus(), query.since());
        reasons = new Reasons(literature, selection.seeds(), titles);
    }

    /** Ranks by a method, with the query's β and importance if it is the query's own and with its defaults if not. */
    Ranking rank(Method method) {
        boolean isOwn = method == query.method();
        return rank(method, isOwn ? query.beta() : null, isOwn ? query.importance() : null);
    }

    Ranking rank(Method method, @Nullable Double beta, @Nullable Double importance) {
        if (method == Method.BLEND) {
            return blend(Objects.requireNonNullElse(importance, RelatedQuery.USUAL_IMPORTANCE));
        }
        double[] scores = new NamedMethod(method, query.graph(), beta, importance).scores(graph, selection.vector());
        return Ranking.top(scores, listable, query.top());
    }

    /** The HITS ranking of the query's graph, which ignores the seeds. */
    Ranking hits() {
        return Ranking.top(NamedMethod.similarity(graph, query.graph()).hits().vector(), listable, query.top());
    }

    private Ranking blend(double importance) {
        var blend = new Blend(
                literature.corpus(), graph, Graphs.of(literature, rankers).ages(), titles);
        var steering = new Blend.Steering(selection.rejected(), importance, topicOdds);
        return blend.rank(selection.seeds(), rankers.weights(RelatedJob.NAME), steering, listable, query.top());
    }

    List<RankedWork> explain(Ranking ranking) {
        return RelatedSearch.summaries(literature, ranking, work -> reasons.of(work) + topicOf(work));
    }

    private String topicOf(int work) {
        int topic = model == null ? TopicModel.NO_TOPIC : model.mainTopic(work);
        return model == null || topic == TopicModel.NO_TOPIC ? "" : "; topic " + topic + ": " + model.label(topic);
    }

    List<WorkSummary> seeds() {
        return Arrays.stream(selection.seeds())
                .mapToObj(literature::workSummary)
                .toList();
    }

    List<String> warnings() {
        List<String> warnings = new ArrayList<>(selection.warnings());
        if (model != null) {
            warnings.addAll(model.warnings());
        }
        return warnings;
    }
}

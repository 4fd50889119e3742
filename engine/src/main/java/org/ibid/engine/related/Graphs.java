package org.ibid.engine.related;

import org.ibid.core.concurrent.Lazy;
import org.ibid.core.graph.CitationGraph;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.rank.Rankers;
import org.ibid.engine.topic.TopicModel;
import org.jspecify.annotations.Nullable;

/** The graphs of one literature, kept so that later queries find their degrees and eigenvectors ready. */
final class Graphs {
    private final CitationGraph whole;
    private final Lazy<Ages> ages;
    private @Nullable TopicGraph latest;

    private record TopicGraph(TopicModel model, int topic, CitationGraph graph) {}

    private Graphs(Literature literature) {
        whole = CitationGraph.of(literature.corpus());
        ages = new Lazy<>(() -> new Ages(literature.corpus()));
    }

    static Graphs of(Literature literature, Rankers rankers) {
        return rankers.prepared(literature, Graphs.class, Graphs::new);
    }

    Ages ages() {
        return ages.get();
    }

    CitationGraph whole() {
        return whole;
    }

    /** The graph in which each citation weighs the topic's share in it. Only the latest is kept. */
    synchronized CitationGraph ofTopic(TopicModel model, int topic) {
        if (latest == null || latest.topic() != topic || !latest.model().equals(model)) {
            latest = new TopicGraph(
                    model,
                    topic,
                    CitationGraph.weighted(
                            model.literature().corpus(), citation -> model.citationShare(citation, topic)));
        }
        return latest.graph();
    }
}

package org.ibid.api.related;

import java.util.List;
import org.ibid.api.WorkSummary;
import org.jspecify.annotations.Nullable;

/** Some works and the links among them, for drawing. */
public record WorkMap(List<Node> nodes, List<Link> links) {
    public WorkMap {
        nodes = List.copyOf(nodes);
        links = List.copyOf(links);
    }

    /**
     * A work on the map.
     *
     * @param topic its main topic, or null where no model knows it
     */
    public record Node(WorkSummary work, @Nullable Integer topic) {}

    /**
     * A link between two works, named by id. A pair has at most one.
     *
     * @param cites whether the source cites the target
     * @param similarity from 0 to 1: the cosine of their citers and references taken together
     */
    public record Link(String source, String target, boolean cites, double similarity) {}
}

package org.ibid.api.cluster;

import java.io.Serializable;
import java.util.List;
import org.ibid.api.related.KernelGraph;
import org.ibid.api.related.Method;
import org.ibid.api.related.RelatedQuery;
import org.jspecify.annotations.Nullable;

/** The parts of a {@link RelatedQuery} that hold for every work in turn. */
public record RelatedForAllOptions(
        Method method,
        @Nullable KernelGraph graph,
        @Nullable Double beta,
        @Nullable Double importance,
        int top) implements Serializable {
    /** The blend's top 20. */
    public static RelatedForAllOptions defaults() {
        return new RelatedForAllOptions(Method.BLEND, null, null, null, RelatedQuery.DEFAULT_TOP);
    }

    /** The query that is answered for the work with this id. */
    public RelatedQuery queryFor(String id) {
        return RelatedQuery.forSeeds(List.of(id))
                .method(method)
                .graph(graph)
                .beta(beta)
                .importance(importance)
                .top(top)
                .build();
    }
}

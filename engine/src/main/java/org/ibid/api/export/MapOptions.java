package org.ibid.api.export;

import static org.ibid.api.InvalidOptionException.require;

import org.ibid.api.related.KernelGraph;

/**
 * What to put on a map. The same workspace and options give the same map.
 *
 * @param graph whether works are linked by being cited together, or papers by sharing references
 * @param top how many of the most cited works to start from, or 0 for as many as a map can hold
 */
public record MapOptions(KernelGraph graph, int top, long seed) {
    /** The layout's cost grows with the square of this. */
    public static final int MOST_WORKS = 5_000;

    public MapOptions {
        require(top >= 0 && top <= MOST_WORKS, "A map holds from 1 to " + MOST_WORKS + " works.");
    }

    /** The co-citation map of the 500 most cited works. */
    public static MapOptions defaults() {
        return new MapOptions(KernelGraph.COCITATION, 500, 1);
    }

    public MapOptions withGraph(KernelGraph graph) {
        return new MapOptions(graph, top, seed);
    }

    public MapOptions withTop(int top) {
        return new MapOptions(graph, top, seed);
    }

    public MapOptions withSeed(long seed) {
        return new MapOptions(graph, top, seed);
    }
}

package org.ibid.api.related;

import static org.ibid.api.InvalidOptionException.require;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A request for related works. A work is named by its id, DOI or title. A library is a file in any format that Ibid
 * imports.
 *
 * @param seedLibraries files whose entries are seeds too
 * @param rejected works to steer away from
 * @param excluded works to leave out of the list, with no effect on the order of the rest
 * @param excludedLibraries files whose entries are left out too
 * @param graph for the Neumann and Laplacian kernels; null means co-citation
 * @param beta the β of the method's formula, or null for its default
 * @param importance from 0 (related) to 1 (important), or null for the method's default
 * @param topic the topic whose share weights each citation, or null
 * @param since the earliest year to list, or null; works without a year stay in the list
 * @param top the most works to list, or 0 for all
 */
public record RelatedQuery(
        List<String> seeds,
        List<Path> seedLibraries,
        List<String> rejected,
        List<String> excluded,
        List<Path> excludedLibraries,
        Method method,
        @Nullable KernelGraph graph,
        @Nullable Double beta,
        @Nullable Double importance,
        @Nullable Integer topic,
        @Nullable Integer since,
        int top) {
    public static final int DEFAULT_TOP = 20;

    /** The blend's default importance, at which it gives the order that it has learned. */
    public static final double USUAL_IMPORTANCE = 0.5;

    public RelatedQuery {
        seeds = List.copyOf(seeds);
        seedLibraries = List.copyOf(seedLibraries);
        rejected = List.copyOf(rejected);
        excluded = List.copyOf(excluded);
        excludedLibraries = List.copyOf(excludedLibraries);
        boolean isKernel = method == Method.NEUMANN || method == Method.LAPLACIAN;
        require(!seeds.isEmpty() || !seedLibraries.isEmpty(), "Name at least one seed.");
        require(top >= 0, "--top must be 0 (all) or more.");
        require(importance == null || (importance >= 0 && importance <= 1), "--importance must be from 0 to 1.");
        require(
                importance == null || isKernel || method == Method.BLEND,
                "--importance goes with the methods blend, neumann and laplacian.");
        require(
                beta == null || isKernel || method == Method.PAGERANK,
                "--beta goes with the methods neumann, laplacian and pagerank.");
        require(
                beta == null || importance == null || method != Method.NEUMANN,
                "For neumann, --importance sets β: give it or --beta, not both.");
        require(
                graph == null || isKernel || graph.name().equals(method.name()),
                "--graph goes with the methods neumann and laplacian.");
    }

    /** Starts a query for the blend's top 20. */
    public static Builder forSeeds(List<String> seeds) {
        return new Builder(seeds);
    }

    /** Sets the parts of a {@link RelatedQuery} by name. */
    public static final class Builder {
        private final List<String> seeds;
        private List<Path> seedLibraries = List.of();
        private List<String> rejected = List.of();
        private List<String> excluded = List.of();
        private List<Path> excludedLibraries = List.of();
        private Method method = Method.BLEND;
        private @Nullable KernelGraph graph;
        private @Nullable Double beta;
        private @Nullable Double importance;
        private @Nullable Integer topic;
        private @Nullable Integer since;
        private int top = DEFAULT_TOP;

        private Builder(List<String> seeds) {
            this.seeds = seeds;
        }

        public Builder seedLibraries(List<Path> seedLibraries) {
            this.seedLibraries = seedLibraries;
            return this;
        }

        public Builder rejected(List<String> rejected) {
            this.rejected = rejected;
            return this;
        }

        public Builder excluded(List<String> excluded) {
            this.excluded = excluded;
            return this;
        }

        public Builder excludedLibraries(List<Path> excludedLibraries) {
            this.excludedLibraries = excludedLibraries;
            return this;
        }

        public Builder method(Method method) {
            this.method = method;
            return this;
        }

        public Builder graph(@Nullable KernelGraph graph) {
            this.graph = graph;
            return this;
        }

        public Builder beta(@Nullable Double beta) {
            this.beta = beta;
            return this;
        }

        public Builder importance(@Nullable Double importance) {
            this.importance = importance;
            return this;
        }

        public Builder topic(@Nullable Integer topic) {
            this.topic = topic;
            return this;
        }

        public Builder since(@Nullable Integer since) {
            this.since = since;
            return this;
        }

        public Builder top(int top) {
            this.top = top;
            return this;
        }

        public RelatedQuery build() {
            return new RelatedQuery(
                    seeds,
                    seedLibraries,
                    rejected,
                    excluded,
                    excludedLibraries,
                    method,
                    graph,
                    beta,
                    importance,
                    topic,
                    since,
                    top);
        }
    }
}

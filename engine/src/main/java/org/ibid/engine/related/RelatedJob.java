package org.ibid.engine.related;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.ibid.api.related.Method;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.corpus.Ranking;
import org.ibid.core.graph.CitationGraph;
import org.ibid.core.graph.SparseVector;
import org.ibid.engine.rank.Example;
import org.ibid.engine.rank.Example.Baseline;
import org.ibid.engine.rank.RankingJob;
import org.ibid.engine.rank.TimeSplit;
import org.ibid.engine.search.SearchIndexes;

/**
 * Tests related works on reference lists. A hidden paper with at least eight references in the past gives some of them
 * as seeds, and the rest are the targets.
 *
 * @param seedCount how many references are seeds
 */
public record RelatedJob(SearchIndexes indexes, int seedCount) implements RankingJob {
    public static final String NAME = "related";

    private static final int FEWEST_REFERENCES = 8;

    /** The job with three seeds. */
    public RelatedJob(SearchIndexes indexes) {
        this(indexes, 3);
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public int depth() {
        return 20;
    }

    @Override
    public IntFunction<List<Example>> examples(TimeSplit split) {
        Corpus past = split.past().corpus();
        CitationGraph graph = CitationGraph.of(past);
        var blend = new Blend(past, graph, new Ages(past), Titles.of(split.past(), indexes));
        return paper -> {
            int[] references = IntArrays.shuffle(split.knownReferences(paper), split.randomFor(paper));
            if (references.length < Math.max(FEWEST_REFERENCES, seedCount + 1)) {
                return List.of();
            }
            int[] seeds = Arrays.copyOf(references, seedCount);
            int[] targets = Arrays.copyOfRange(references, seedCount, references.length);
            return List.of(new Example(
                    blend.candidates(seeds),
                    targets,
                    split.rarelyCited(targets),
                    baselines(past, graph, SparseVector.ones(seeds))));
        };
    }

    private static List<Baseline> baselines(Corpus past, CitationGraph graph, SparseVector seeds) {
        List<Baseline> baselines = new ArrayList<>();
        for (Method method : Method.values()) {
            if (method != Method.BLEND) {
                baselines.add(baseline(
                        method.label(),
                        seeds,
                        () -> NamedMethod.withDefaults(method).scores(graph, seeds)));
            }
        }
        baselines.add(baseline("most cited", seeds, () -> {
            double[] citations = new double[past.workCount()];
            Arrays.setAll(citations, past.citers()::length);
            return citations;
        }));
        return baselines;
    }

    private static Baseline baseline(String name, SparseVector seeds, Supplier<double[]> scores) {
        IntPredicate isNoSeed = work -> seeds.get(work) == 0;
        return new Baseline(name, () -> Ranking.top(scores.get(), isNoSeed, Example.RANKS_SCORED));
    }
}

package org.ibid.engine.related;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.ibid.api.related.Method;
import org.ibid.core.corpus.Corpus;
import org.ibid.core.corpus.Ranking;
import org.ibid.core.graph.CitationGraph;
import org.ibid.core.graph.SparseVector;
import org.ibid.engine.rank.Candidates;
import org.ibid.engine.rank.Weights;

/**
 * The default ranking of related works. A learned model orders a few hundred candidates near the seeds, and where a
 * list needs more, every other work that the seeds reach follows in the order of exact PageRank. Filters only strike
 * works from that one order. It is safe for many threads.
 */
public final class Blend {
    private static final double DAMPING = 0.8;
    private static final double WALK_PRECISION = 3e-5;

    /** Up to this many seeds each get a full walk, and more share that much work. */
    private static final int FULL_WALKS = 20;

    /** A seed whose walk reaches fewer works than this gets stand-ins. */
    private static final int FEW_NEIGHBOURS = 30;

    private static final int STAND_INS = 200;

    private final Corpus corpus;
    private final CitationGraph graph;
    private final Ages ages;
    private final IntFunction<SparseVector> lookalikes;

    /**
     * What a user adds to the seeds.
     *
     * @param importance from 0 for the learned order to 1 for the subject's most cited works
     * @param prior multiplies each work's odds
     */
    record Steering(int[] rejected, double importance, IntToDoubleFunction prior) {
        static final Steering NONE = new Steering(new int[0], 0, _ -> 1);
    }

    /** A blend that knows no text. */
    public Blend(Corpus corpus) {
        this(corpus, CitationGraph.of(corpus), new Ages(corpus), _ -> new SparseVector());
    }

    /** Takes a source of the works whose text is like a seed's, each with a positive score. */
    Blend(Corpus corpus, CitationGraph graph, Ages ages, IntFunction<SparseVector> lookalikes) {
        this.corpus = corpus;
        this.graph = graph;
        this.ages = ages;
        this.lookalikes = lookalikes;
    }

    /** The works most related to one work, from its neighbourhood alone, so at a cost that is bounded. */
    public Ranking nearest(int seed, Weights weights, int top) {
        return weights.rank(candidates(new int[] {seed}), top);
    }

    Candidates candidates(int[] seeds) {
        return neighbourhood(seeds).candidates(seeds);
    }

    Ranking rank(int[] seeds, Weights weights, Steering steering, IntPredicate listable, int top) {
        Neighbourhood near = neighbourhood(seeds);
        Candidates candidates = near.candidates(seeds);
        int[] works = candidates.items();
        double[] scores = weights.scores(candidates);
        IntToDoubleFunction steer = steer(near, steering);
        double dial = steering.importance();
        IntToDoubleFunction standing = dial > 0 ? near.standing() : _ -> 0;
        Arrays.setAll(
                scores,
                at -> (1 - dial) * scores[at]
                        + dial * standing.applyAsDouble(works[at])
                        + Math.log(steer.applyAsDouble(works[at])));
        Ranking head = Ranking.top(works, Weights.shares(scores), 0);
        Ranking listed = keep(head, listable).first(top);
        if (top > 0 && listed.size() == top) {
            return listed;
        }
        SparseVector taken = SparseVector.ones(works).add(1, SparseVector.ones(seeds));
        double ceiling = head.size() == 0 ? 1 : head.scores()[head.size() - 1];
        double[] rest = beyond(seeds, taken, steer, ceiling);
        Ranking tail = Ranking.top(rest, listable, top == 0 ? 0 : top - listed.size());
        return new Ranking(
                IntStream.concat(Arrays.stream(listed.items()), Arrays.stream(tail.items()))
                        .toArray(),
                DoubleStream.concat(Arrays.stream(listed.scores()), Arrays.stream(tail.scores()))
                        .toArray());
    }

    /** The prior, times (p / (p + q))², where p is a work's walk from the seeds and q its walk from the rejected. */
    private IntToDoubleFunction steer(Neighbourhood near, Steering steering) {
        var away = new SparseVector();
        starts(steering.rejected()).forEach(start -> away.add(1.0 / steering.rejected().length, start.walk()));
        return work -> {
            double toward = near.walk().get(work) + WALK_PRECISION;
            return steering.prior().applyAsDouble(work) * Math.pow(toward / (toward + away.get(work)), 2);
        };
    }

    /** PageRank for the works that are not taken, scaled to lie under a ceiling. */
    private double[] beyond(int[] seeds, SparseVector taken, IntToDoubleFunction steer, double ceiling) {
        var restarts = new SparseVector();
        for (int seed : seeds) {
            restarts.add(1, startingWorks(seed, walk(SparseVector.ones(seed), seeds.length), 0));
        }
        double[] scores = NamedMethod.withDefaults(Method.PAGERANK).scores(graph, restarts);
        Arrays.setAll(
                scores,
                work -> scores[work] > 0 && taken.get(work) == 0 ? scores[work] * steer.applyAsDouble(work) : 0);
        double best = Arrays.stream(scores).max().orElse(0);
        Arrays.setAll(scores, work -> scores[work] > 0 ? scores[work] / best * ceiling / 2 : 0);
        return scores;
    }

    private static Ranking keep(Ranking ranking, IntPredicate listable) {
        int[] ranks = IntStream.range(0, ranking.size())
                .filter(rank -> listable.test(ranking.items()[rank]))
                .toArray();
        return new Ranking(
                Arrays.stream(ranks).map(rank -> ranking.items()[rank]).toArray(),
                Arrays.stream(ranks).mapToDouble(rank -> ranking.scores()[rank]).toArray());
    }

    private Neighbourhood neighbourhood(int[] seeds) {
        return new Neighbourhood(corpus, graph, ages, starts(seeds));
    }

    private List<Start> starts(int[] seeds) {
        return Arrays.stream(seeds)
                .mapToObj(seed -> {
                    SparseVector own = walk(SparseVector.ones(seed), seeds.length);
                    SparseVector works = startingWorks(seed, own, STAND_INS);
                    return new Start(works, works.size() == 1 ? own : walk(works, seeds.length));
                })
                .toList();
    }

    /** The seed and, where its own walk finds little, the works with text like its own, which together weigh as much. */
    private SparseVector startingWorks(int seed, SparseVector ownWalk, int limit) {
        SparseVector works = SparseVector.ones(seed);
        if (ownWalk.size() < FEW_NEIGHBOURS) {
            SparseVector alike = lookalikes.apply(seed).largest(limit).map((_, score) -> Math.pow(score, 6));
            works.add(1 / Arrays.stream(alike.values()).sum(), alike);
        }
        return works;
    }

    private SparseVector walk(SparseVector from, int walks) {
        return graph.pageRank().near(from, DAMPING, WALK_PRECISION * Math.max(1, (double) walks / FULL_WALKS));
    }
}

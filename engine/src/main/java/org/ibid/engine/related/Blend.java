package org.ibid.engine.related;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import org.ibid.api.related.Method;
import org.ibid.api.related.RelatedQuery;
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
final class Blend {
    private static final double DAMPING = 0.8;
    private static final double WALK_PRECISION = 3e-5;
    private static final int WALK_LENGTH = 3000;

    /** Up to this many seeds each get a full walk, and more share that much work. */
    private static final int FULL_WALKS = 20;

    /** A seed whose walk reaches fewer works than this gets stand-ins. */
    private static final int FEW_NEIGHBOURS = 30;

    private static final int STAND_INS = 200;

    /** The power of BM25 that weights stand-ins, so that the closest few lead. */
    private static final int STAND_IN_SHARPNESS = 6;

    /** At the related end of the dial, a work's odds are divided by this power of its citations. */
    private static final double FAME_PENALTY = 0.8;

    /** What is left of the learned score at the important end of the dial. */
    private static final double LEAST_RELATEDNESS = 0.2;

    private final Corpus corpus;
    private final CitationGraph graph;
    private final Ages ages;
    private final Titles titles;

    /**
     * What a user adds to the seeds.
     *
     * @param importance from 0 for the closest works to 1 for the subject's most cited works
     * @param prior multiplies each work's odds
     */
    record Steering(int[] rejected, double importance, IntToDoubleFunction prior) {}

    Blend(Corpus corpus, CitationGraph graph, Ages ages, Titles titles) {
        this.corpus = corpus;
        this.graph = graph;
        this.ages = ages;
        this.titles = titles;
    }

    Candidates candidates(int[] seeds) {
        return new Neighbourhood(corpus, graph, ages, starts(seeds), titles.match(seeds)).candidates(seeds);
    }

    Ranking rank(int[] seeds, Weights weights, Steering steering, IntPredicate listable, int top) {
        List<Start> starts = starts(seeds);
        IntToDoubleFunction odds = odds(starts, steering);
        var near = new Neighbourhood(corpus, graph, ages, starts, titles.match(seeds));
        Candidates candidates = near.candidates(seeds);
        int[] works = candidates.items();
        double[] scores = weights.scores(candidates);
        turnDial(steering.importance(), near, works, scores);
        Arrays.setAll(scores, at -> scores[at] + Math.log(odds.applyAsDouble(works[at])));
        double[] shares = Weights.shares(scores);
        Ranking head = Ranking.top(works, shares, 0).filter(listable).first(top);
        if (top > 0 && head.size() == top) {
            return head;
        }
        SparseVector ranked = SparseVector.ones(works).add(1, SparseVector.ones(seeds));
        double[] rest = pageRank(seeds, work -> ranked.get(work) == 0 ? odds.applyAsDouble(work) : 0);
        double scale = Arrays.stream(shares).min().orElse(1)
                / 2
                / Arrays.stream(rest).max().orElse(1);
        Arrays.setAll(rest, work -> rest[work] > 0 ? scale * rest[work] : 0);
        return head.followedBy(Ranking.top(rest, listable, top == 0 ? 0 : top - head.size()));
    }

    /** Below the usual importance, fame counts against a work. Above it, standing in the subject takes over. */
    private void turnDial(double importance, Neighbourhood near, int[] works, double[] scores) {
        double usual = RelatedQuery.USUAL_IMPORTANCE;
        if (importance < usual) {
            double penalty = FAME_PENALTY * (usual - importance) / usual;
            Arrays.setAll(
                    scores,
                    at -> scores[at] - penalty * Math.log1p(corpus.citers().length(works[at])));
        } else if (importance > usual) {
            double part = (1 - LEAST_RELATEDNESS) * (importance - usual) / (1 - usual);
            IntToDoubleFunction standing = near.standing();
            Arrays.setAll(scores, at -> (1 - part) * scores[at] + part * standing.applyAsDouble(works[at]));
        }
    }

    /**
     * The prior, times min(1, 1.5p / (p + q))⁴, where p is a work's walk from the seeds and q its walk from the rejected.
     * So a work that is twice as near the seeds as the rejected loses nothing.
     */
    private IntToDoubleFunction odds(List<Start> seeds, Steering steering) {
        if (steering.rejected().length == 0) {
            return steering.prior();
        }
        SparseVector toward = meanWalk(seeds);
        SparseVector away = meanWalk(starts(steering.rejected()));
        return work -> {
            double p = toward.get(work) + WALK_PRECISION;
            return steering.prior().applyAsDouble(work) * Math.pow(Math.min(1, 1.5 * p / (p + away.get(work))), 4);
        };
    }

    private static SparseVector meanWalk(List<Start> starts) {
        var mean = new SparseVector();
        starts.forEach(start -> mean.add(1.0 / starts.size(), start.walk()));
        return mean;
    }

    /** Exact PageRank from the seeds and all their stand-ins, times a factor for each work that it reaches. */
    private double[] pageRank(int[] seeds, IntToDoubleFunction factor) {
        var restarts = new SparseVector();
        for (int seed : seeds) {
            SparseVector alone = SparseVector.ones(seed);
            restarts.add(1, walk(alone, seeds.length).size() < FEW_NEIGHBOURS ? withStandIns(seed, 0) : alone);
        }
        double[] scores = NamedMethod.withDefaults(Method.PAGERANK).scores(graph, restarts);
        Arrays.setAll(scores, work -> scores[work] > 0 ? scores[work] * factor.applyAsDouble(work) : 0);
        return scores;
    }

    private List<Start> starts(int[] seeds) {
        return Arrays.stream(seeds).mapToObj(seed -> start(seed, seeds.length)).toList();
    }

    private Start start(int seed, int seedCount) {
        SparseVector alone = SparseVector.ones(seed);
        SparseVector walk = walk(alone, seedCount);
        if (walk.size() >= FEW_NEIGHBOURS) {
            return new Start(alone, walk);
        }
        SparseVector works = withStandIns(seed, STAND_INS);
        return new Start(works, walk(works, seedCount));
    }

    /** A seed and the works with words like its title's, which together weigh as much as it does. */
    private SparseVector withStandIns(int seed, int limit) {
        SparseVector alike = titles.match(new int[] {seed})
                .nearestWorks(limit)
                .map((_, score) -> Math.pow(score, STAND_IN_SHARPNESS));
        return SparseVector.ones(seed).add(1 / alike.sum(), alike);
    }

    private SparseVector walk(SparseVector from, int seedCount) {
        double coarseness = Math.clamp((double) seedCount / FULL_WALKS, 1, 10);
        return graph.pageRank().near(from, DAMPING, WALK_PRECISION * coarseness).largest(WALK_LENGTH);
    }
}

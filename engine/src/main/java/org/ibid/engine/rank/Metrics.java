package org.ibid.engine.rank;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.ibid.api.rank.Estimate;
import org.ibid.api.rank.RankingEvaluation;
import org.ibid.core.corpus.Ranking;

/** Recall, precision and reciprocal rank, and their means over queries. */
public final class Metrics {
    private static final double NORMAL_95 = 1.96;

    private Metrics() {}

    private record Answer(Example example, int[] ranked) {}

    /** Measures a way of ranking on some examples. */
    public static RankingEvaluation.Row measure(
            String method, List<Example> examples, int depth, Function<Example, Ranking> ranker) {
        List<Answer> answers = examples.parallelStream()
                .map(example -> new Answer(
                        example,
                        ranker.apply(example).first(Example.RANKS_SCORED).items()))
                .toList();
        List<Answer> withRare = answers.stream()
                .filter(answer -> answer.example.rareTargets().length > 0)
                .toList();
        return new RankingEvaluation.Row(
                method,
                mean(answers, answer -> recall(answer.ranked, answer.example.targets(), depth)),
                mean(answers, answer -> hits(answer.ranked, answer.example.targets(), depth) / depth),
                mean(answers, answer -> reciprocalRank(answer.ranked, answer.example.targets())),
                withRare.isEmpty()
                        ? null
                        : mean(withRare, answer -> recall(answer.ranked, answer.example.rareTargets(), depth)));
    }

    /** Measures a set of weights on some examples. */
    public static RankingEvaluation.Row measure(String method, List<Example> examples, int depth, Weights weights) {
        return measure(method, examples, depth, example -> weights.rank(example.candidates(), Example.RANKS_SCORED));
    }

    /** Whether one set of weights has higher recall than another by more than the difference's standard error. */
    static boolean beats(Weights one, Weights other, List<Example> examples, int depth) {
        Estimate gain = mean(
                examples,
                example -> recall(one.rank(example.candidates(), depth).items(), example.targets(), depth)
                        - recall(other.rank(example.candidates(), depth).items(), example.targets(), depth));
        return gain.mean() > gain.margin() / NORMAL_95;
    }

    private static double recall(int[] ranked, int[] targets, int depth) {
        return hits(ranked, targets, depth) / targets.length;
    }

    private static double hits(int[] ranked, int[] targets, int depth) {
        IntSet wanted = new IntOpenHashSet(targets);
        return (double)
                Arrays.stream(ranked).limit(depth).filter(wanted::contains).count();
    }

    private static double reciprocalRank(int[] ranked, int[] targets) {
        IntSet wanted = new IntOpenHashSet(targets);
        for (int rank = 1; rank <= ranked.length; rank++) {
            if (wanted.contains(ranked[rank - 1])) {
                return 1.0 / rank;
            }
        }
        return 0;
    }

    /** The mean, ± 1.96 standard errors. */
    private static <T> Estimate mean(List<T> queries, ToDoubleFunction<T> metric) {
        double[] values = queries.stream().mapToDouble(metric).toArray();
        double mean = Arrays.stream(values).average().orElse(0);
        double squares = Arrays.stream(values)
                .map(value -> (value - mean) * (value - mean))
                .sum();
        int count = values.length;
        return new Estimate(mean, count < 2 ? 1 : NORMAL_95 * Math.sqrt(squares / (count - 1) / count));
    }
}

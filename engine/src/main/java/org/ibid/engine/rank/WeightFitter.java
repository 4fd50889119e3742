package org.ibid.engine.rank;

import de.bwaldvogel.liblinear.Feature;
import de.bwaldvogel.liblinear.FeatureNode;
import de.bwaldvogel.liblinear.Linear;
import de.bwaldvogel.liblinear.Model;
import de.bwaldvogel.liblinear.Parameter;
import de.bwaldvogel.liblinear.Problem;
import de.bwaldvogel.liblinear.SolverType;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * Fits weights by LIBLINEAR's logistic regression. Each query has an intercept of its own, so the weights learn only
 * what tells one query's candidates apart, and wrong candidates can be sampled without biasing them.
 */
public final class WeightFitter {
    private static final int WRONG_PER_QUERY = 200;
    private static final double COST = 0.1;
    private static final double TOLERANCE = 0.01;

    /** The value of a query's own indicator. It is large, so that the penalty on weights hardly holds it back. */
    private static final double INTERCEPT = 3;

    /** The same for the indicator that all queries share, which carries most of each intercept. */
    private static final double COMMON_INTERCEPT = 10;

    private final List<String> features;
    private final List<Feature[]> rows = new ArrayList<>();
    private final DoubleArrayList labels = new DoubleArrayList();
    private final SplittableRandom random = new SplittableRandom(1);
    private int queries;

    private WeightFitter(List<String> features) {
        this.features = features;
    }

    /** Fits the features that pass the filter. One that never varies within a query gets no weight. */
    public static Weights fit(List<Example> examples, Predicate<String> filter) {
        var fitter = new WeightFitter(examples.stream()
                .flatMap(example -> example.candidates().features().entrySet().stream())
                .filter(feature -> filter.test(feature.getKey()) && varies(feature.getValue()))
                .map(feature -> feature.getKey())
                .distinct()
                .sorted()
                .toList());
        examples.forEach(fitter::add);
        return fitter.solve();
    }

    private static boolean varies(double[] values) {
        return Arrays.stream(values).anyMatch(value -> value != values[0]);
    }

    private void add(Example example) {
        int[] items = example.candidates().items();
        IntSet targets = new IntOpenHashSet(example.targets());
        long right = Arrays.stream(items).filter(targets::contains).count();
        if (right == 0 || right == items.length) {
            return;
        }
        double[][] columns = features.stream()
                .map(feature ->
                        centred(example.candidates().features().getOrDefault(feature, new double[items.length])))
                .toArray(double[][]::new);
        var common = new FeatureNode(features.size() + 1, COMMON_INTERCEPT);
        var intercept = new FeatureNode(features.size() + 1 + ++queries, INTERCEPT);
        for (int position = 0; position < items.length; position++) {
            boolean isRight = targets.contains(items[position]);
            if (isRight || random.nextInt(items.length) < WRONG_PER_QUERY) {
                Feature[] row = new Feature[columns.length + 2];
                for (int column = 0; column < columns.length; column++) {
                    row[column] = new FeatureNode(column + 1, columns[column][position]);
                }
                row[columns.length] = common;
                row[columns.length + 1] = intercept;
                rows.add(row);
                labels.add(isRight ? 1 : -1);
            }
        }
    }

    private static double[] centred(double[] values) {
        double mean = Arrays.stream(values).average().orElse(0);
        return Arrays.stream(values).map(value -> value - mean).toArray();
    }

    private Weights solve() {
        SortedMap<String, Double> weights = new TreeMap<>();
        if (rows.isEmpty()) {
            return new Weights(weights);
        }
        double[] spreads = new double[features.size()];
        Arrays.setAll(spreads, this::standardize);
        var problem = new Problem();
        problem.l = rows.size();
        problem.n = features.size() + 1 + queries;
        problem.x = rows.toArray(Feature[][]::new);
        problem.y = labels.toDoubleArray();
        problem.bias = -1;
        Linear.disableDebugOutput();
        Model model = Linear.train(problem, new Parameter(SolverType.L2R_LR, COST, TOLERANCE));
        int right = model.getLabels()[0] == 1 ? 0 : 1;
        for (int column = 0; column < spreads.length; column++) {
            weights.put(features.get(column), model.getDecfunCoef(column + 1, right) / spreads[column]);
        }
        return new Weights(weights);
    }

    /** Scales a column to unit spread, so that the penalty treats all features alike, and returns the divisor. */
    private double standardize(int column) {
        double squares = 0;
        for (Feature[] row : rows) {
            squares += row[column].getValue() * row[column].getValue();
        }
        double spread = Math.max(Math.sqrt(squares / rows.size()), 1e-6);
        for (Feature[] row : rows) {
            row[column].setValue(row[column].getValue() / spread);
        }
        return spread;
    }
}

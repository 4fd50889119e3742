package org.ibid.engine.rank;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.Locale;
import java.util.Properties;
import java.util.SortedMap;
import java.util.TreeMap;
import org.ibid.api.IbidException;
import org.ibid.core.corpus.Ranking;

/** A linear model over named features. A candidate's score is Σ weight · feature. */
public record Weights(SortedMap<String, Double> byFeature) {
    private static final String VERSION_KEY = "version";
    private static final String VERSION = "1";

    public Weights {
        byFeature = Collections.unmodifiableSortedMap(new TreeMap<>(byFeature));
    }

    /** The weights that Ibid ships for a job. */
    public static Weights defaults(String job) {
        String resource = job + ".properties";
        try (InputStream in = Weights.class.getResourceAsStream(resource)) {
            if (in == null) {
                throw new IllegalArgumentException("No default weights for " + job);
            }
            return read(in, resource);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads what {@link #text} wrote. */
    static Weights read(InputStream in, String source) throws IOException {
        try {
            var properties = new Properties();
            properties.load(in);
            if (!VERSION.equals(properties.remove(VERSION_KEY))) {
                throw new IllegalArgumentException("Not version " + VERSION);
            }
            SortedMap<String, Double> weights = new TreeMap<>();
            for (String feature : properties.stringPropertyNames()) {
                weights.put(feature, Double.valueOf(properties.getProperty(feature)));
            }
            return new Weights(weights);
        } catch (IllegalArgumentException e) {
            throw new IbidException(
                    source + " is damaged or comes from a newer Ibid. Delete it to use the default weights.", e);
        }
    }

    /** One line for each feature. The version comes last, so that a file cut short is refused. */
    public String text() {
        var text = new StringBuilder();
        byFeature.forEach((feature, weight) -> text.append(String.format(Locale.ROOT, "%s = %.5g\n", feature, weight)));
        return text + VERSION_KEY + " = " + VERSION + "\n";
    }

    /** The mean of two sets of weights. A feature that only one of them has keeps its weight. */
    Weights meanWith(Weights other) {
        SortedMap<String, Double> merged = new TreeMap<>(byFeature);
        other.byFeature.forEach((feature, weight) -> merged.merge(feature, weight, (a, b) -> (a + b) / 2));
        return new Weights(merged);
    }

    /** Each candidate's score: the logarithm of its odds, up to a constant. */
    public double[] scores(Candidates candidates) {
        double[] scores = new double[candidates.size()];
        candidates.features().forEach((feature, values) -> {
            double weight = byFeature.getOrDefault(feature, 0.0);
            for (int position = 0; position < scores.length; position++) {
                scores[position] += weight * values[position];
            }
        });
        return scores;
    }

    /** The best candidates, or all where the limit is 0, each with its share of the query's probability. */
    public Ranking rank(Candidates candidates, int limit) {
        return Ranking.top(candidates.items(), shares(scores(candidates)), limit);
    }

    /** The softmax: exp(score) / Σ exp(score). */
    public static double[] shares(double[] scores) {
        double best = Arrays.stream(scores).max().orElse(0);
        double[] odds =
                Arrays.stream(scores).map(score -> Math.exp(score - best)).toArray();
        double total = Arrays.stream(odds).sum();
        return Arrays.stream(odds).map(each -> each / total).toArray();
    }
}

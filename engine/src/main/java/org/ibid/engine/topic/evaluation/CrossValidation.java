package org.ibid.engine.topic.evaluation;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.ibid.api.IbidException;
import org.ibid.api.Progress;
import org.ibid.api.topic.ExperimentOptions;
import org.ibid.api.topic.ExperimentResult;
import org.ibid.api.topic.ModelVariant;
import org.ibid.api.topic.TrainOptions;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.topic.TopicModel;
import org.ibid.engine.topic.training.Fit;
import org.ibid.engine.topic.training.FittedModel;
import org.ibid.engine.topic.training.SamplerInput;
import org.ibid.engine.topic.training.Trainer;
import org.ibid.engine.topic.training.TrainingPlan;
import org.ibid.engine.topic.training.TrainingText;

/** Fits every model of an experiment to every fold, and gathers the scores. */
public final class CrossValidation {
    private final Literature literature;
    private final Protocol protocol;
    private final Progress progress;
    private final Set<String> warnings = new LinkedHashSet<>();

    /** For each method, its scores in each fold. */
    private final Map<Method, List<double[]>> scores = new LinkedHashMap<>();

    /** For each number of topics, the lengths of all dynamic windows. */
    private final Map<Integer, IntArrayList> windowLengths = new TreeMap<>();

    /** @param topics zero for a baseline */
    private record Method(String name, int topics) {}

    private CrossValidation(Literature literature, Protocol protocol, Progress progress) {
        this.literature = literature;
        this.protocol = protocol;
        this.progress = progress;
    }

    public static ExperimentResult run(
            Literature literature, Protocol protocol, ExperimentOptions options, Progress progress) {
        return new CrossValidation(literature, protocol, progress).run(options);
    }

    private ExperimentResult run(ExperimentOptions options) {
        TrainingText whole =
                TrainingText.readAllWords(literature, options.training().threads(), progress);
        var folds = new Folds(whole, protocol, options.training().seed());
        Map<Method, TrainOptions> fits = plan(options, whole.withSelectedWords());
        for (int number = 0; number < Folds.COUNT; number++) {
            Protocol.Fold fold = folds.fold(number);
            String place = "Fold " + (number + 1) + " of " + Folds.COUNT + ", ";
            protocol.baselines(literature.corpus(), fold).forEach((name, values) -> add(new Method(name, 0), values));
            fits.forEach((method, training) -> add(method, fitAndScore(fold, training, place + method.name)));
        }
        return new ExperimentResult(
                protocol.measure(), options.training(), folds.testPapers(), rows(), windows(), List.copyOf(warnings));
    }

    /** A model that the corpus cannot feed is left out, since it would only repeat a simpler one. */
    private Map<Method, TrainOptions> plan(ExperimentOptions options, TrainingText text) {
        Map<Method, TrainOptions> fits = new LinkedHashMap<>();
        for (ModelVariant variant : options.models()) {
            for (int topics : options.topics()) {
                TrainOptions asked = variant.applyTo(options.training()).withTopics(topics);
                TrainingPlan plan = TrainingPlan.of(asked, text, literature.corpus());
                if (plan.options().model() != asked.model()) {
                    warnings.add(variant.label() + " is left out: on this corpus it is the same as "
                            + plan.options().model() + ".");
                } else if (protocol.canScore(asked.model())) {
                    fits.put(new Method(variant.label(), plan.options().topics()), plan.options());
                }
            }
        }
        if (fits.isEmpty()) {
            throw new IbidException(("None of these models can take this test. " + String.join(" ", warnings)).strip());
        }
        return fits;
    }

    private double[] fitAndScore(Protocol.Fold fold, TrainOptions options, String stage) {
        if (fold.training().vocabulary().isEmpty()) {
            throw new IbidException("The corpus is too small for this test: a fold is left with no words.");
        }
        var input = new SamplerInput(literature, fold.training(), options);
        Fit fit = Trainer.fit(input, (_, total) -> progress.start(stage, total));
        if (input.hasDynamicWindows()) {
            windowLengths
                    .computeIfAbsent(options.topics(), _ -> new IntArrayList())
                    .addElements(0, input.windowLengths(fit.windows()));
        }
        return protocol.score(new TopicModel(new FittedModel(input, fit), literature, Map.of()), fold);
    }

    private void add(Method method, double[] values) {
        scores.computeIfAbsent(method, _ -> new ArrayList<>()).add(values);
    }

    private List<ExperimentResult.Row> rows() {
        List<ExperimentResult.Row> rows = new ArrayList<>();
        scores.forEach((method, folds) -> IntStream.range(0, folds.getFirst().length)
                .forEach(at -> {
                    List<Double> values = folds.stream().map(fold -> fold[at]).toList();
                    double mean = values.stream()
                            .mapToDouble(value -> value)
                            .average()
                            .orElseThrow();
                    double squares = values.stream()
                            .mapToDouble(value -> (value - mean) * (value - mean))
                            .sum();
                    Integer cutoff = protocol.cutoffs().isEmpty()
                            ? null
                            : protocol.cutoffs().get(at);
                    rows.add(new ExperimentResult.Row(
                            method.name,
                            method.topics,
                            cutoff,
                            mean,
                            Math.sqrt(squares / (values.size() - 1)),
                            values));
                }));
        return rows;
    }

    private List<ExperimentResult.Windows> windows() {
        return windowLengths.entrySet().stream()
                .map(entry -> new ExperimentResult.Windows(
                        entry.getKey(),
                        entry.getValue()
                                .intStream()
                                .map(length -> length == 1 ? 1 : 0)
                                .average()
                                .orElse(0),
                        entry.getValue().intStream().average().orElse(0)))
                .toList();
    }
}

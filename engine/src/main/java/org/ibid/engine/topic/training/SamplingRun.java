package org.ibid.engine.topic.training;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.ibid.api.Progress;
import org.ibid.api.topic.PriorChoice;
import org.ibid.core.topic.Chain;
import org.ibid.core.topic.SamplerOptions;
import org.ibid.core.topic.TrainingData;
import org.jspecify.annotations.Nullable;

/** Drives one chain through its {@link Schedule}. */
final class SamplingRun {
    private static final int PERCENT = 100;
    private static final double NANOS_PER_SECOND = 1e9;

    private final SamplerInput input;
    private final Chain chain;
    private final Schedule schedule;
    private final int resumedFrom;
    private final double earlierSeconds;
    private final long startNanos;
    private final @Nullable WindowUpdates windows;
    private @Nullable Samples samples;
    private String fit = "";
    private int percentDone;

    private SamplingRun(SamplerInput input, @Nullable Checkpoint from) {
        this.input = input;
        TrainingData data = input.data();
        var options = new SamplerOptions(input.options().seed(), input.options().threads(), false);
        if (from == null) {
            chain = Chain.start(
                    data, input.initialPriors(), options, input.venue().shards(input));
            schedule = new Schedule(input.options().iterations(), input.text().tokenCount());
        } else {
            chain = Chain.resume(data, options, from.chain(), input.venue().shards(input));
            schedule = new Schedule(from.end(), input.text().tokenCount(), from.fits());
        }
        resumedFrom = chain.sweeps();
        earlierSeconds = from == null ? 0 : from.seconds();
        startNanos = System.nanoTime();
        windows = input.hasDynamicWindows() ? new WindowUpdates(input, chain, schedule) : null;
    }

    static Fit fit(SamplerInput input, Checkpoints checkpoints, Progress progress) {
        try (var stage = progress.start("Sampling", PERCENT)) {
            Optional<Checkpoint> from =
                    checkpoints.latest().filter(saved -> input.venue().canResume(input, saved.chain()));
            return new SamplingRun(input, from.orElse(null)).run(checkpoints, stage);
        }
    }

    private Fit run(Checkpoints checkpoints, Progress.Stage stage) {
        while (!schedule.isOver(chain.sweeps())) {
            step();
            report(stage);
            // A checkpoint holds no averages, so none is taken while one is being built.
            if (samples == null && (windows == null || !windows.isAveraging())) {
                checkpoints.offer(() -> new Checkpoint(chain.snapshot(), schedule.end(), schedule.fits(), seconds()));
            }
        }
        return new Fit(
                Objects.requireNonNull(samples),
                chain.priors(),
                chain.windows(),
                chain.logLikelihood(),
                chain.sweeps(),
                resumedFrom,
                seconds());
    }

    private void step() {
        chain.sweep();
        int sweep = chain.sweeps();
        if (schedule.checksFit(sweep)) {
            if (input.options().priors() == PriorChoice.LEARNED) {
                chain.learnPriors();
            }
            double logLikelihood = chain.logLikelihood();
            schedule.record(sweep, logLikelihood);
            fit = String.format(Locale.ROOT, ", fit %.3f", logLikelihood);
        }
        if (schedule.samplesCounts(sweep)) {
            samples = samples == null ? Samples.of(chain) : samples.average(Samples.of(chain));
        }
        if (windows != null) {
            windows.afterSweep();
        }
    }

    private void report(Progress.Stage stage) {
        int percent = (int)
                ((long) PERCENT * chain.sweeps() / Math.max(chain.sweeps(), schedule.expectedEnd(chain.sweeps())));
        stage.advance(Math.max(0, percent - percentDone));
        percentDone = Math.max(percent, percentDone);
        stage.remark("sweep " + chain.sweeps() + fit);
    }

    private double seconds() {
        return earlierSeconds + (System.nanoTime() - startNanos) / NANOS_PER_SECOND;
    }
}

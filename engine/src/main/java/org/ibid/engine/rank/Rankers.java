package org.ibid.engine.rank;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.ibid.api.Progress;
import org.ibid.api.rank.Refit;
import org.ibid.engine.disk.AtomicFile;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.topic.ModelStore;

/** The learned weights of a workspace, and what its ranking jobs keep between queries. */
public final class Rankers {
    private static final int REFIT_PAPERS = 128;
    private static final int FEWEST_PAPERS = 100;

    /** A refit indexes the past afresh, which takes too long beyond this. */
    private static final int MOST_WORKS = 300_000;

    private final Path directory;
    private final ModelStore models;
    private final Map<Class<?>, Prepared> prepared = new ConcurrentHashMap<>();

    private record Prepared(Literature literature, Object value) {}

    public Rankers(Path workspace, ModelStore models) {
        this.directory = workspace.resolve("weights");
        this.models = models;
    }

    public ModelStore models() {
        return models;
    }

    /** A job's weights: the workspace's own where a refit kept some, and otherwise the defaults. */
    public Weights weights(String job) {
        try (InputStream in = Files.newInputStream(fileOf(job))) {
            return Weights.read(in, fileOf(job).toString());
        } catch (NoSuchFileException _) {
            return Weights.defaults(job);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The one value of a type for a state of the literature, made on first use. The maker must not call this. */
    public <T> T prepared(Literature literature, Class<T> type, Function<Literature, T> maker) {
        Prepared current = prepared.compute(
                type,
                (_, old) -> old != null && old.literature().fingerprint().equals(literature.fingerprint())
                        ? old
                        : new Prepared(literature, maker.apply(literature)));
        return type.cast(current.value());
    }

    /**
     * Fits each job's weights on half of the latest papers, and keeps them if they clearly beat the defaults on the
     * other half. So few papers give noisy weights, so they are first averaged with the defaults, and a feature that the
     * examples lack keeps its default.
     *
     * @return the jobs that were tried: none if the literature is too small or too large, or as it was last time
     */
    public List<Refit> refit(Literature literature, List<? extends RankingJob> jobs, Progress progress) {
        Path stamp = directory.resolve("fingerprint");
        try {
            byte[] fingerprint = literature.fingerprint().getBytes(StandardCharsets.UTF_8);
            if (Files.exists(stamp) && Arrays.equals(Files.readAllBytes(stamp), fingerprint)) {
                return List.of();
            }
            for (RankingJob job : jobs) {
                Files.deleteIfExists(fileOf(job.name()));
            }
            List<Refit> refits = literature.corpus().workCount() > MOST_WORKS
                    ? List.of()
                    : refit(TimeSplit.latest(literature, 1), jobs, progress);
            AtomicFile.write(stamp, literature.fingerprint());
            return refits;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private List<Refit> refit(TimeSplit split, List<? extends RankingJob> jobs, Progress progress) throws IOException {
        List<Refit> refits = new ArrayList<>();
        if (split.hiddenCount() < FEWEST_PAPERS) {
            return refits;
        }
        try (Progress.Stage stage = progress.start("Fitting the rankings", jobs.size())) {
            for (RankingJob job : jobs) {
                List<List<Example>> byPaper = split.examplesByPaper(job, REFIT_PAPERS, Progress.NONE);
                if (byPaper.size() >= FEWEST_PAPERS) {
                    refits.add(refit(job, byPaper));
                }
                stage.advance(1);
            }
        }
        return refits;
    }

    private Refit refit(RankingJob job, List<List<Example>> byPaper) throws IOException {
        int half = byPaper.size() / 2;
        List<Example> fitting =
                byPaper.stream().limit(half).flatMap(List::stream).toList();
        List<Example> heldOut =
                byPaper.stream().skip(half).flatMap(List::stream).toList();
        Weights defaults = Weights.defaults(job.name());
        Weights fitted = WeightFitter.fit(fitting, _ -> true).meanWith(defaults);
        double before = Metrics.measure("default", heldOut, job.depth(), defaults)
                .recall()
                .mean();
        double after = Metrics.measure("refitted", heldOut, job.depth(), fitted)
                .recall()
                .mean();
        boolean better = Metrics.beats(fitted, defaults, heldOut, job.depth());
        if (better) {
            AtomicFile.write(fileOf(job.name()), fitted.text());
        }
        return new Refit(job.name(), heldOut.size(), before, after, better);
    }

    private Path fileOf(String job) {
        return directory.resolve(job + ".properties");
    }
}

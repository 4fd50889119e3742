package org.ibid.engine.rank;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.ibid.api.Progress;
import org.ibid.api.rank.Refit;
import org.ibid.engine.disk.AtomicFile;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.topic.ModelStore;

/** The learned weights of a workspace, and what its ranking jobs keep between queries. */
public final class Rankers {
    private static final int REFIT_PAPERS = 300;
    private static final int FEWEST_PAPERS = 60;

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
     * Fits each job's weights on half of the latest papers, and keeps them if they beat the defaults on the other half.
     * A feature that the examples lack keeps its default weight. A job with too few papers is not reported.
     */
    public List<Refit> refit(Literature literature, List<? extends RankingJob> jobs, Progress progress) {
        TimeSplit split = TimeSplit.latest(literature, 1);
        List<Refit> refits = new ArrayList<>();
        try {
            for (RankingJob job : jobs) {
                refit(job, split.examplesByPaper(job, REFIT_PAPERS, progress)).ifPresent(refits::add);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return refits;
    }

    private Optional<Refit> refit(RankingJob job, List<List<Example>> byPaper) throws IOException {
        if (byPaper.size() < FEWEST_PAPERS) {
            Files.deleteIfExists(fileOf(job.name()));
            return Optional.empty();
        }
        int half = byPaper.size() / 2;
        List<Example> fitting =
                byPaper.stream().limit(half).flatMap(List::stream).toList();
        List<Example> heldOut =
                byPaper.stream().skip(half).flatMap(List::stream).toList();
        Weights defaults = Weights.defaults(job.name());
        Weights fitted = WeightFitter.fit(fitting, _ -> true).orElse(defaults);
        double before = Metrics.measure("default", heldOut, job.depth(), defaults)
                .recall()
                .mean();
        double after = Metrics.measure("refitted", heldOut, job.depth(), fitted)
                .recall()
                .mean();
        boolean better = after > before;
        if (better) {
            AtomicFile.write(fileOf(job.name()), fitted.text());
        } else {
            Files.deleteIfExists(fileOf(job.name()));
        }
        return Optional.of(new Refit(job.name(), heldOut.size(), before, after, better));
    }

    private Path fileOf(String job) {
        return directory.resolve(job + ".properties");
    }
}

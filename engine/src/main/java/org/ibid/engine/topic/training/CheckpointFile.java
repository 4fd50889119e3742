package org.ibid.engine.topic.training;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.ibid.api.IbidException;
import org.ibid.core.topic.Assignments;
import org.ibid.core.topic.ChainState;
import org.ibid.core.topic.Priors;
import org.ibid.core.topic.Spans;
import org.ibid.engine.disk.ArrayFile;
import org.ibid.engine.disk.ArrayWriter;
import org.ibid.engine.disk.DamagedFileException;

/** The checkpoint of a workspace's training. Only a run with the same input and options resumes from it. */
final class CheckpointFile implements Checkpoints {
    private static final String KIND = "checkpoint";
    private static final int VERSION = 1;

    /** Saving takes at most one part in this many of a run's time. */
    private static final int WORK_PER_SAVE = 50;

    private final Path path;
    private final String run;
    private final Duration interval;
    private long due;

    /** @param interval the least time between two saves */
    CheckpointFile(Path workspace, SamplerInput input, Duration interval) {
        this.path = workspace.resolve("topics.checkpoint");
        this.run = input.literature().fingerprint() + " " + input.data().words().hashCode() + " " + input.options();
        this.interval = interval;
        due = System.nanoTime() + interval.toNanos();
    }

    @Override
    public Optional<Checkpoint> latest() {
        try {
            ArrayFile file = ArrayFile.open(path, KIND, VERSION);
            return file.text("run").equals(run) ? Optional.of(read(file)) : Optional.empty();
        } catch (NoSuchFileException | DamagedFileException _) {
            // Starting afresh gives the same model.
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void offer(Supplier<Checkpoint> checkpoint) {
        long start = System.nanoTime();
        if (start - due < 0) {
            return;
        }
        try {
            ArrayFile.write(path, KIND, VERSION, out -> write(out, checkpoint.get()));
        } catch (IOException e) {
            throw new IbidException("Cannot write " + path + ": " + e.getMessage(), e);
        }
        long now = System.nanoTime();
        due = now + Math.max(interval.toNanos(), WORK_PER_SAVE * (now - start));
    }

    void delete() throws IOException {
        Files.deleteIfExists(path);
    }

    private void write(ArrayWriter out, Checkpoint checkpoint) throws IOException {
        ChainState chain = checkpoint.chain();
        out.text("run", run);
        out.ints("sweeps", chain.sweeps());
        out.doubles("alpha", chain.priors().alpha());
        out.doubles("beta", chain.priors().beta());
        out.doubles("gamma", chain.priors().gamma());
        out.ints("windowStarts", chain.windows().starts());
        out.ints("windowEnds", chain.windows().ends());
        out.chars("topics", chain.assignments().topics());
        out.chars("owners", chain.assignments().owners());
        out.chars("targets", chain.assignments().targets());
        out.ints("end", checkpoint.end());
        out.doubles("fits", checkpoint.fits());
        out.doubles("seconds", checkpoint.seconds());
    }

    private static Checkpoint read(ArrayFile file) throws DamagedFileException {
        var chain = new ChainState(
                file.ints("sweeps")[0],
                new Priors(file.doubles("alpha"), file.doubles("beta")[0], file.doubles("gamma")[0]),
                new Spans(file.ints("windowStarts"), file.ints("windowEnds")),
                new Assignments(file.chars("topics"), file.chars("owners"), file.chars("targets")));
        return new Checkpoint(chain, file.ints("end")[0], file.doubles("fits"), file.doubles("seconds")[0]);
    }
}

package org.ibid.bench.store;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.apache.lucene.util.IOUtils;
import org.ibid.Workspace;
import org.ibid.api.Progress;
import org.ibid.api.catalog.Status.ModelState;
import org.ibid.engine.sample.FictionalLiterature;
import org.ibid.engine.store.Editor;
import org.ibid.engine.store.Store;

/**
 * Kills processes at random moments while they import and train, and fails if anything is lost. The arguments are the
 * numbers of kills for each job, by default 60 and 40.
 *
 * <p>After a killed import, the workspace must hold the last edition of a table that was reported as imported, or the
 * next, exactly as an undisturbed workspace does. After killed training it must hold the old model or the new, and the
 * new one must equal that of an undisturbed run, byte for byte.
 */
public final class KillHarness {
    /** Long enough for one checkpoint. */
    private static final Duration TRAINING = Duration.ofSeconds(8);

    private static final int TRIAL_SWEEPS = 100;

    private final SplittableRandom random = new SplittableRandom(1);
    private final Path scratch;
    private final Path battered;
    private final Path undisturbed;

    private KillHarness(Path scratch) {
        this.scratch = scratch;
        battered = scratch.resolve("battered");
        undisturbed = scratch.resolve("undisturbed");
        for (Path folder : List.of(battered, undisturbed)) {
            try (Workspace workspace = Workspace.open(folder)) {
                new Editor(new Store(folder), Progress.NONE)
                        .importRecords(
                                Map.of(
                                        "generated",
                                        FictionalLiterature.SAMPLE.records().toList()),
                                "generated");
                workspace.topics().train(Victim.options(10), Progress.NONE);
            }
        }
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        var harness = new KillHarness(Files.createTempDirectory("ibid-kills"));
        harness.killImports(args.length > 0 ? Integer.parseInt(args[0]) : 60);
        harness.killTraining(args.length > 1 ? Integer.parseInt(args[1]) : 40);
        IOUtils.rm(harness.scratch);
    }

    private void killImports(int kills) throws IOException, InterruptedException {
        int samplePapers = new Store(battered).holdings().papers();
        int edition = 0;
        int unreported = 0;
        for (int kill = 0; kill < kills; kill++) {
            Process victim = start("import", battered, edition);
            // The first import of a process is slow, and several more fit in its time.
            long start = System.nanoTime();
            require(victim.inputReader().readLine() != null, "an import failed");
            require(kill(victim, Duration.ofNanos(System.nanoTime() - start)), "an import ended by itself");
            int reported = victim.inputReader()
                    .lines()
                    .mapToInt(Integer::parseInt)
                    .max()
                    .orElse(edition + 1);
            edition = new Store(battered).holdings().papers() - samplePapers;
            require(edition == reported || edition == reported + 1, "edition " + reported + " became " + edition);
            unreported += edition - reported;
            checkRecords(edition);
        }
        System.out.printf(
                "%d kills among %d imports lost nothing; %d came after a commit%n", kills, edition, unreported);
    }

    private void checkRecords(int edition) throws IOException {
        try (Workspace expected = Workspace.open(undisturbed);
                Workspace found = Workspace.open(battered)) {
            if (edition > 0) {
                expected.sources().importFiles(Victim.writeTable(scratch.resolve("papers.csv"), edition));
            }
            require(
                    found.catalog()
                            .search("field notes", 0)
                            .results()
                            .equals(expected.catalog().search("field notes", 0).results()),
                    "the search index differs");
            require(
                    found.catalog().status().model().state() != ModelState.UNREADABLE
                            && found.topics().isTrained(),
                    "the model is lost");
        }
        String fingerprint = new Store(undisturbed).literature().fingerprint();
        require(new Store(battered).literature().fingerprint().equals(fingerprint), "the cache differs");
        if (random.nextBoolean()) {
            IOUtils.rm(battered.resolve("cache"));
            require(new Store(battered).literature().fingerprint().equals(fingerprint), "the records differ");
        }
    }

    private void killTraining(int kills) throws IOException, InterruptedException {
        int sweeps = TRIAL_SWEEPS;
        Duration taken = train(undisturbed, sweeps);
        while (taken.compareTo(TRAINING) < 0) {
            sweeps = (int) (1.2 * sweeps * TRAINING.toMillis() / taken.toMillis());
            taken = train(undisturbed, sweeps);
        }
        byte[] wanted = Files.readAllBytes(model(undisturbed));
        byte[] old = Files.readAllBytes(model(battered));
        int resumed = 0;
        for (int kill = 0; kill < kills || hasCheckpoint(); ) {
            boolean resumes = hasCheckpoint();
            if (kill == kills) {
                train(battered, sweeps);
            } else if (kill(start("train", battered, sweeps), taken)) {
                kill++;
            }
            byte[] found = Files.readAllBytes(model(battered));
            require(
                    Arrays.equals(found, old) || Arrays.equals(found, wanted),
                    "the model is neither the old nor the new");
            if (Arrays.equals(found, wanted)) {
                resumed += resumes ? 1 : 0;
                Files.write(model(battered), old);
            }
        }
        System.out.printf(
                "%d kills of training lost nothing; %d resumed runs gave the undisturbed model%n", kills, resumed);
    }

    private Duration train(Path workspace, int sweeps) throws IOException, InterruptedException {
        Process process = start("train", workspace, sweeps);
        long start = System.nanoTime();
        require(process.waitFor() == 0, "training failed");
        return Duration.ofNanos(System.nanoTime() - start);
    }

    /** Returns once the victim is about to write. */
    private Process start(String job, Path workspace, int number) throws IOException {
        // A killed process leaves its copy of SQLite's native library behind.
        Process victim = Jvm.start(
                List.of("-XX:TieredStopAtLevel=1", "-Djava.io.tmpdir=" + scratch),
                Victim.class,
                job,
                workspace,
                number);
        BufferedReader lines = victim.inputReader();
        require(lines.readLine() != null, "the workspace does not open");
        return victim;
    }

    /** Kills the process at a random moment, and says whether it was still running then. */
    private boolean kill(Process victim, Duration within) throws InterruptedException {
        if (victim.waitFor(Duration.ofNanos(random.nextLong(within.toNanos())))) {
            require(victim.exitValue() == 0, "a job failed");
            return false;
        }
        // Unlike the process, its handle leaves what it printed readable.
        victim.toHandle().destroyForcibly();
        victim.waitFor();
        return true;
    }

    private boolean hasCheckpoint() {
        return Files.exists(battered.resolve("topics.checkpoint"));
    }

    private static Path model(Path workspace) {
        return workspace.resolve("topics.model");
    }

    private void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new AssertionError(otherwise + "; see " + scratch);
        }
    }
}

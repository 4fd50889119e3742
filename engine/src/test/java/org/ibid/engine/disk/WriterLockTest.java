package org.ibid.engine.disk;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.ibid.api.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WriterLockTest {
    @TempDir
    Path folder;

    @Test
    void aSecondWriterSaysThatItWaitsAndThenGoesOn() throws Exception {
        var waiting = new CompletableFuture<String>();
        Progress progress = (name, total) -> {
            waiting.complete(name);
            return Progress.NONE.start(name, total);
        };
        try (var threads = Executors.newSingleThreadExecutor()) {
            Future<WriterLock> second;
            try (var _ = WriterLock.acquire(folder, "import", Progress.NONE)) {
                second = threads.submit(() -> WriterLock.acquire(folder, "import", progress));
                assertThat(waiting.get()).isEqualTo("Waiting for another import to end");
                assertThat(second).isNotDone();
                WriterLock.tryAcquire(folder, "training").orElseThrow().close();
            }
            try (var _ = second.get()) {
                assertThat(WriterLock.tryAcquire(folder, "import")).isEmpty();
            }
        }
    }

    @Test
    void aWriterClearsWhatDeadProcessesLeftAndNothingElse() throws IOException {
        Path abandoned = Files.createFile(folder.resolve(".ibid-999999999-1f.tmp"));
        Path underWay = Files.createFile(AtomicFile.temporaryIn(folder));
        Path foreign = Files.createFile(folder.resolve("notes.tmp"));

        WriterLock.acquire(folder, "import", Progress.NONE).close();

        assertThat(abandoned).doesNotExist();
        assertThat(underWay).exists();
        assertThat(foreign).exists();
    }
}

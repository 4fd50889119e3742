package org.ibid.engine.disk;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.ibid.api.Progress;

/**
 * The right to write one part of a workspace, held by one thread of one process at a time. It is not reentrant, readers
 * never need it, and the operating system frees it when its process dies.
 */
public final class WriterLock implements Closeable {
    private static final Duration RETRY_INTERVAL = Duration.ofMillis(50);

    /** Closing any channel to a file frees the whole process's locks on it, so threads take turns to open one. */
    private static final Set<Path> OPEN_IN_THIS_PROCESS = ConcurrentHashMap.newKeySet();

    private final Path file;
    private final FileChannel channel;

    private WriterLock(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    /**
     * Waits for the lock, and shows the wait as a stage. It then clears the folder of what killed writers left.
     *
     * @param job what writers of this part do, such as "import" or "training"; each job has a lock of its own
     */
    public static WriterLock acquire(Path folder, String job, Progress progress) throws IOException {
        Optional<WriterLock> lock = tryAcquire(folder, job);
        if (lock.isEmpty()) {
            try (var _ = progress.start("Waiting for another " + job + " to end", Progress.UNKNOWN)) {
                while (lock.isEmpty()) {
                    Thread.sleep(RETRY_INTERVAL);
                    lock = tryAcquire(folder, job);
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException("Stopped while waiting for another " + job + " to end.");
            }
        }
        return lock.get();
    }

    /** The lock, unless another writer has it. */
    public static Optional<WriterLock> tryAcquire(Path folder, String job) throws IOException {
        Files.createDirectories(folder);
        Path file = folder.toRealPath().resolve(job + ".lock");
        if (!OPEN_IN_THIS_PROCESS.add(file)) {
            return Optional.empty();
        }
        WriterLock lock;
        try {
            lock = new WriterLock(file, FileChannel.open(file, CREATE, WRITE));
        } catch (IOException e) {
            OPEN_IN_THIS_PROCESS.remove(file);
            throw e;
        }
        boolean held = false;
        try {
            if (lock.channel.tryLock() != null) {
                AtomicFile.sweep(folder);
                held = true;
            }
            return held ? Optional.of(lock) : Optional.empty();
        } finally {
            if (!held) {
                lock.close();
            }
        }
    }

    @Override
    public void close() throws IOException {
        try {
            channel.close();
        } finally {
            OPEN_IN_THIS_PROCESS.remove(file);
        }
    }
}

package org.ibid.engine.disk;

import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.lucene.util.IOUtils;

/** Replaces a file so that a reader, a kill or a power cut finds either the old content or the new. */
public final class AtomicFile {
    private static final Pattern TEMPORARY = Pattern.compile("\\.ibid-(\\d{1,18})-\\p{XDigit}+\\.tmp");
    private static final int BUFFER_BYTES = 1 << 16;

    private AtomicFile() {}

    /** Produces a file's bytes. It may close the stream, and need not. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    public static void write(Path file, String text) throws IOException {
        write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }

    /** Creates the file's folder if need be. After a failure the old file is as it was. */
    public static void write(Path file, Content content) throws IOException {
        Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
        Files.createDirectories(folder);
        Path temporary = temporaryIn(folder);
        try {
            try (var out = new BufferedOutputStream(Files.newOutputStream(temporary, CREATE_NEW), BUFFER_BYTES)) {
                content.writeTo(out);
            }
            IOUtils.fsync(temporary, false);
            Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
            IOUtils.fsync(folder, true);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    /** A new name in a folder for a file under construction, which {@link #sweep} can recognise. */
    static Path temporaryIn(Path folder) {
        long unique = System.nanoTime() ^ (Thread.currentThread().threadId() << 48);
        return folder.resolve(".ibid-" + ProcessHandle.current().pid() + "-" + Long.toHexString(unique) + ".tmp");
    }

    /** Deletes what killed processes left half-written in a folder. */
    public static void sweep(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry : entries.toList()) {
                Matcher name = TEMPORARY.matcher(String.valueOf(entry.getFileName()));
                if (name.matches()
                        && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
                    Files.deleteIfExists(entry);
                }
            }
        }
    }
}

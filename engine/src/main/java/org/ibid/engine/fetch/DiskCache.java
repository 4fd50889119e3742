package org.ibid.engine.fetch;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.ibid.engine.disk.AtomicFile;
import org.ibid.formats.service.AnswerCache;

/** Answers as they came, one in each file. Gzip's checksum makes a damaged one a miss. */
final class DiskCache implements AnswerCache {
    private static final Duration LIFETIME = Duration.ofDays(7);

    private final Path folder;
    private final boolean refresh;
    private int hits;

    /** Opens a workspace's cache, and drops the answers that are too old. */
    DiskCache(Path workspace, boolean refresh) throws IOException {
        this.folder = workspace.resolve("cache").resolve("fetch-1");
        this.refresh = refresh;
        if (Files.isDirectory(folder)) {
            long oldest = Instant.now().minus(LIFETIME).toEpochMilli();
            try (Stream<Path> answers = Files.list(folder)) {
                for (Path answer : answers.filter(file -> file.toFile().lastModified() < oldest)
                        .toList()) {
                    Files.deleteIfExists(answer);
                }
            }
        }
    }

    @Override
    public Optional<byte[]> find(URI address) {
        if (refresh) {
            return Optional.empty();
        }
        try (InputStream stored = Files.newInputStream(file(address));
                InputStream in = new GZIPInputStream(stored)) {
            byte[] answer = in.readAllBytes();
            hits++;
            return Optional.of(answer);
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    @Override
    public void keep(URI address, byte[] answer) throws IOException {
        AtomicFile.write(file(address), out -> {
            try (var gzip = new GZIPOutputStream(out)) {
                gzip.write(answer);
            }
        });
    }

    int hits() {
        return hits;
    }

    private Path file(URI address) {
        return folder.resolve(DigestUtils.sha256Hex(address.toString()) + ".gz");
    }
}

package org.ibid.engine.disk;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * An {@link ArrayFile} that can be made again from the workspace's records. Its name holds the fingerprint of the state
 * that it was made from, so a stale one is never opened and a new one never replaces a file that a reader has mapped.
 *
 * @param kind a word without hyphens, such as "search"
 */
public record CacheFile(Path workspace, String kind, int version, String fingerprint) {
    /** Takes what is needed out of a cache. */
    @FunctionalInterface
    public interface Loader<T> {
        T load(ArrayFile file) throws IOException;
    }

    public static Path folderOf(Path workspace) {
        return workspace.resolve("cache");
    }

    /** What the loader makes of the file, unless it is missing or damaged. */
    public <T> Optional<T> read(Loader<T> loader) throws IOException {
        try {
            return Optional.of(loader.load(ArrayFile.open(path(), kind, version)));
        } catch (NoSuchFileException | DamagedFileException _) {
            return Optional.empty();
        }
    }

    public void write(ArrayFile.Content content) throws IOException {
        ArrayFile.write(path(), kind, version, content);
    }

    /** Deletes the files of this kind for other states, and those that killed writers left. */
    public void deleteOthers() throws IOException {
        AtomicFile.sweep(folderOf(workspace));
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folderOf(workspace), kind + "-*.bin")) {
            for (Path file : files) {
                try {
                    if (!file.equals(path())) {
                        Files.deleteIfExists(file);
                    }
                } catch (FileSystemException _) {
                    // Windows keeps a file while it is mapped. A later call deletes it.
                }
            }
        }
    }

    private Path path() {
        return folderOf(workspace).resolve(kind + "-" + version + "-" + fingerprint + ".bin");
    }
}

package org.ibid.engine.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;
import org.ibid.engine.disk.AtomicFile;
import org.ibid.engine.disk.CacheFile;

/**
 * A small file that names the {@linkplain Database#state() state} of the database, so that a query need not start
 * SQLite. A writer voids it before it commits. It also holds the database's size and time, and is void if they differ,
 * as after a restored backup. Only the holder of the writer's lock may change it.
 */
record StateNote(Path workspace) {
    Optional<String> read() throws IOException {
        try {
            String note = new String(Files.readAllBytes(file()), UTF_8);
            String stamp = stamp();
            return note.startsWith(stamp)
                    ? Optional.of(note.substring(stamp.length())).filter(StateNote::isState)
                    : Optional.empty();
        } catch (NoSuchFileException _) {
            return Optional.empty();
        }
    }

    void write(String state) throws IOException {
        AtomicFile.write(file(), stamp() + state);
    }

    void makeVoid() throws IOException {
        AtomicFile.write(file(), "");
    }

    private static boolean isState(String text) {
        return text.chars().allMatch(c -> c == '-' || Character.digit(c, 16) >= 0);
    }

    private String stamp() throws IOException {
        var database = Files.readAttributes(workspace.resolve(Database.FILE_NAME), BasicFileAttributes.class);
        return database.size() + " " + database.lastModifiedTime().toMillis() + " ";
    }

    private Path file() {
        return CacheFile.folderOf(workspace).resolve("state");
    }
}

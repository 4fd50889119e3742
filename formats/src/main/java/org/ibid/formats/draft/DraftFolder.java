package org.ibid.formats.draft;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.ibid.formats.Limits;

/** The files that a draft may name: those in and below its own folder, or those that were uploaded with it. */
interface DraftFolder {
    /** A name that is the same for every spelling of one file, or empty if the folder holds no such file. */
    Optional<String> locate(String name) throws IOException;

    /** The content of a file that was located. */
    byte[] read(String located) throws IOException;

    /** The names of the files that lie beside the draft, in order. */
    List<String> siblings() throws IOException;

    /** Links are resolved before a file is admitted, so none can lead out of the folder. */
    record OnDisk(Path root) implements DraftFolder {
        @Override
        public Optional<String> locate(String name) throws IOException {
            try {
                Path file = root.resolve(name);
                return Files.isRegularFile(file)
                        ? Optional.of(file.toRealPath())
                                .filter(real -> real.startsWith(root))
                                .map(real -> root.relativize(real).toString())
                        : Optional.empty();
            } catch (InvalidPathException _) {
                return Optional.empty();
            }
        }

        @Override
        public byte[] read(String located) throws IOException {
            try (InputStream in = Files.newInputStream(root.resolve(located))) {
                // One byte past the limit is enough for the decoder to refuse the file.
                return in.readNBytes(Limits.RECORD_CHARS + 1);
            }
        }

        @Override
        public List<String> siblings() throws IOException {
            try (Stream<Path> files = Files.list(root)) {
                return files.map(file -> root.relativize(file).toString())
                        .sorted()
                        .toList();
            }
        }
    }

    /** A browser uploads files without their folders, so a name also finds the file with its last part. */
    record InMemory(Map<String, byte[]> files) implements DraftFolder {
        @Override
        public Optional<String> locate(String name) {
            return Stream.of(name, name.substring(name.lastIndexOf('/') + 1))
                    .filter(files::containsKey)
                    .findFirst();
        }

        @Override
        public byte[] read(String located) {
            return files.getOrDefault(located, new byte[0]);
        }

        @Override
        public List<String> siblings() {
            return files.keySet().stream().sorted().toList();
        }
    }
}

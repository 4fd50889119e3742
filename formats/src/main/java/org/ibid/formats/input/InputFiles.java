package org.ibid.formats.input;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.ibid.formats.Limits;
import org.ibid.formats.Problem;

/** Finds the files that a list of files and folders stands for. */
public final class InputFiles {
    private InputFiles() {}

    /** The files at or under the paths, sorted and each once. Hidden files and folders count only when named. */
    public static List<Path> under(List<Path> paths, Consumer<Problem> problems) {
        SortedSet<Path> files = new TreeSet<>();
        for (Path path : paths) {
            try {
                Files.walkFileTree(
                        path, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new Walk(path, files, problems));
            } catch (IOException e) {
                problems.accept(Causes.problem(path.toString(), e));
            }
        }
        return List.copyOf(files);
    }

    /** The SHA-256 of a file's content, in hexadecimal. */
    public static String fingerprint(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            new DigestInputStream(in, digest).transferTo(OutputStream.nullOutputStream());
            return HexFormat.of().formatHex(digest.digest());
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("Every Java platform has SHA-256", e);
        }
    }

    /** Whether a name is one that operating systems and tools keep beside the user's files. */
    static boolean isHidden(String name) {
        return (name.startsWith(".") && !name.equals(".") && !name.equals("..")) || name.equals("__MACOSX");
    }

    private static final class Walk extends SimpleFileVisitor<Path> {
        private final Path root;
        private final Set<Path> files;
        private final Consumer<Problem> problems;

        Walk(Path root, Set<Path> files, Consumer<Problem> problems) {
            this.root = root;
            this.files = files;
            this.problems = problems;
        }

        @Override
        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            return isWanted(folder) ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (!isWanted(file)) {
                return FileVisitResult.CONTINUE;
            }
            try {
                if (!attributes.isRegularFile()) {
                    throw new IOException("not a regular file");
                }
                Limits.check(attributes.size(), Limits.FILE_BYTES, "bytes in one file", 0);
                files.add(file.normalize());
                return FileVisitResult.CONTINUE;
            } catch (IOException e) {
                return visitFileFailed(file, e);
            }
        }

        @Override
        public FileVisitResult visitFileFailed(Path file, IOException failure) {
            // A link back to a folder above leads only to files that the walk finds anyway.
            if (!(failure instanceof FileSystemLoopException)) {
                problems.accept(Causes.problem(file.toString(), failure));
            }
            return FileVisitResult.CONTINUE;
        }

        private boolean isWanted(Path path) {
            return path.equals(root) || !isHidden(String.valueOf(path.getFileName()));
        }
    }
}

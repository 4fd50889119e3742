package org.ibid.engine.store;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.ibid.api.NotFoundException;
import org.ibid.engine.store.Database.Source;

/** Names sources, so that one file is one source however its path is spelled. */
final class SourceNames {
    private static final String UPLOADS = "uploads/";
    private static final Pattern OWN_FILE =
            Pattern.compile("ibid\\.db.*|topics\\.(model|names|checkpoint)|baskets\\.json|weights|cache|.*\\.lock");

    private SourceNames() {}

    static String of(Path file) {
        Path absolute = file.toAbsolutePath();
        Path folder = absolute.getParent();
        // A link keeps its own name, which may be a paper's id.
        return (folder == null
                        ? absolute
                        : real(folder).resolve(absolute.getFileName()).normalize())
                .toString();
    }

    /**
     * The name for an upload, numbered where another content has it: every export of some databases has the same name.
     *
     * @param digests the digest of each name that is taken, to which the new name is added
     */
    static String ofUpload(String original, String digest, Map<String, String> digests) {
        String plain = FilenameUtils.getName(original.replace('\0', ' '));
        String name = UPLOADS + plain;
        for (int copy = 2; !digests.computeIfAbsent(name, _ -> digest).equals(digest); copy++) {
            name = UPLOADS + copy + "/" + plain;
        }
        return name;
    }

    /** Whether a file that was found under {@code root} is part of the workspace, as happens with "import .". */
    static boolean belongsToWorkspace(Path file, Path root, Path workspace) {
        Path folder = real(workspace);
        return Path.of(of(file)).startsWith(folder) && (!real(root).startsWith(folder) || isOwnFile(file, workspace));
    }

    /** Whether a file is one that Ibid keeps in the workspace's folder, where users may have files too. */
    static boolean isOwnFile(Path file, Path workspace) {
        Path folder = real(workspace);
        Path found = real(file);
        return found.startsWith(folder)
                && OWN_FILE.matcher(folder.relativize(found).getName(0).toString())
                        .matches();
    }

    /** The source with this name, those at or under this path, or else the one whose name ends in it. */
    static List<Source> find(String typed, List<Source> sources) {
        List<Source> found =
                sources.stream().filter(source -> source.name().equals(typed)).toList();
        if (found.isEmpty()) {
            found = under(typed, sources);
        }
        if (found.isEmpty()) {
            found = sources.stream()
                    .filter(source -> source.name().endsWith(File.separator + typed)
                            || source.name().endsWith("/" + typed))
                    .toList();
            if (found.size() > 1) {
                throw new NotFoundException("Several imported files are named '" + typed + "'. Give the path of one:"
                        + found.stream()
                                .map(source -> "\n  " + source.name())
                                .sorted()
                                .collect(joining()));
            }
        }
        if (found.isEmpty()) {
            throw new NotFoundException(
                    "Nothing was imported from '" + typed + "'. 'ibid status --top 0' lists the sources.");
        }
        return found;
    }

    private static List<Source> under(String typed, List<Source> sources) {
        if (typed.isBlank()) {
            return List.of();
        }
        try {
            String file = of(Path.of(typed));
            String folder = real(Path.of(typed)) + File.separator;
            return sources.stream()
                    .filter(source ->
                            source.name().equals(file) || source.name().startsWith(folder))
                    .toList();
        } catch (InvalidPathException _) {
            return List.of();
        }
    }

    /** The path without links, as far as it still exists. */
    private static Path real(Path path) {
        try {
            return path.toFile().getCanonicalFile().toPath();
        } catch (IOException _) {
            return path.toAbsolutePath().normalize();
        }
    }
}

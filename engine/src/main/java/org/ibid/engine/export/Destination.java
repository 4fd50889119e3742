package org.ibid.engine.export;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.ibid.api.IbidException;
import org.ibid.api.source.ImportedSource;
import org.ibid.engine.disk.AtomicFile;
import org.ibid.engine.store.Store;
import org.ibid.formats.input.Causes;

/** A file that an export may replace. */
public final class Destination {
    private final Path file;

    /** Refuses a folder, a part of the workspace, and an imported file, which may be the user's only copy. */
    public Destination(Path file, Store store) {
        this.file = file;
        if (Files.isDirectory(file)) {
            throw new IbidException(file + " is a folder. Name a file to write.");
        }
        if (store.owns(file)) {
            throw new IbidException(file + " is part of the workspace. Name another place.");
        }
        if (Files.isRegularFile(file) && store.sources().stream().anyMatch(this::isFileOf)) {
            throw new IbidException(
                    file + " was imported into this workspace, so no export replaces it. Name another place.");
        }
    }

    /** Replaces the file whole or not at all, through any link. A pipe or a device is only written to. */
    public void write(AtomicFile.Content content) {
        try {
            if (!Files.exists(file)) {
                AtomicFile.write(file, content);
            } else if (Files.isRegularFile(file)) {
                AtomicFile.write(file.toRealPath(), content);
            } else {
                try (OutputStream out = Files.newOutputStream(file)) {
                    content.writeTo(out);
                }
            }
        } catch (IOException e) {
            throw new IbidException("Cannot write " + Causes.problem(file.toString(), e) + ".", e);
        }
    }

    private boolean isFileOf(ImportedSource source) {
        try {
            return Files.isSameFile(file, Path.of(source.name()));
        } catch (IOException | InvalidPathException _) {
            return false;
        }
    }
}

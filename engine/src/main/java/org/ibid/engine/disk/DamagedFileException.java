package org.ibid.engine.disk;

import java.io.IOException;
import java.nio.file.Path;

/** A stored file is not what was written: it is cut short, altered or of another kind. */
public final class DamagedFileException extends IOException {
    public DamagedFileException(Path file, String cause) {
        super(file + " is damaged: " + cause + ".");
    }
}

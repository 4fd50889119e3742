package org.ibid.engine.disk;

import java.nio.file.Path;
import org.ibid.api.IbidException;

/** A stored file comes from a later release. Unlike a damaged one, it must not be replaced. */
public final class NewerFormatException extends IbidException {
    public NewerFormatException(Path file, int version, int newestKnown) {
        super(file + " has format version " + version + ", and this release of Ibid reads up to version " + newestKnown
                + ". Use a newer release.");
    }
}

package org.ibid.engine.topic;

import java.nio.file.Path;

/** The saved topic model of a workspace. */
@SuppressWarnings("unused")
public final class ModelStore {
    public ModelStore(Path workspace) {}
}

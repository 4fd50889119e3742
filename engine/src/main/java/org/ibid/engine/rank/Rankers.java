package org.ibid.engine.rank;

import java.nio.file.Path;
import org.ibid.engine.search.SearchIndexes;
import org.ibid.engine.topic.ModelStore;

/** The learned rankers of a workspace, and what they draw on. */
@SuppressWarnings("unused")
public final class Rankers {
    public Rankers(Path workspace, SearchIndexes indexes, ModelStore models) {}
}

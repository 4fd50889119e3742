package org.ibid;

import org.ibid.engine.rank.Rankers;
import org.ibid.engine.search.SearchIndexes;
import org.ibid.engine.store.Store;

@SuppressWarnings("unused")
public final class Recommendations {
    Recommendations(Store store, SearchIndexes searchIndexes, Rankers rankers) {}
}

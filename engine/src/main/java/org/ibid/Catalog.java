package org.ibid;

import org.ibid.engine.search.SearchIndexes;
import org.ibid.engine.store.Store;
import org.ibid.engine.topic.ModelStore;

@SuppressWarnings("unused")
public final class Catalog {
    Catalog(Store store, SearchIndexes searchIndexes, ModelStore modelStore) {}
}

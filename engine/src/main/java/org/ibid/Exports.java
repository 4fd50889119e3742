package org.ibid;

import org.ibid.engine.store.Store;
import org.ibid.engine.topic.ModelStore;

@SuppressWarnings("unused")
public final class Exports {
    Exports(Store store, ModelStore modelStore) {}
}

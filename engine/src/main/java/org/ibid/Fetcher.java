package org.ibid;

import org.ibid.engine.store.Store;

@SuppressWarnings("unused")
public final class Fetcher {
    Fetcher(Store store) {}
}

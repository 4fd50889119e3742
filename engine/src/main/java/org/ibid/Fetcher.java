package org.ibid;

import org.ibid.api.Progress;
import org.ibid.api.fetch.Endpoint;
import org.ibid.api.fetch.FetchOptions;
import org.ibid.api.fetch.FetchResult;
import org.ibid.engine.fetch.FetchJob;
import org.ibid.engine.store.Store;
import org.ibid.formats.Identifiers;

/** Downloads papers from OpenAlex and Europe PMC into the workspace. */
public final class Fetcher {
    private final Store store;

    Fetcher(Store store) {
        this.store = store;
    }

    /** Whether the text is a DOI or another identifier, as opposed to a file's name or a query. */
    public static boolean isIdentifier(String text) {
        return Identifiers.parse(text).isPresent();
    }

    /**
     * Fetches and imports. A failed request throws nothing: what arrived is kept, and the result is not
     * {@linkplain FetchResult#complete complete}.
     */
    public FetchResult fetch(FetchOptions options, Progress progress) {
        return fetch(options, Endpoint.of(options.service()), progress);
    }

    /** The same, from a service at this address or with this key. */
    public FetchResult fetch(FetchOptions options, Endpoint endpoint, Progress progress) {
        return new FetchJob(store, options, progress).run(endpoint);
    }
}

package org.ibid;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import org.ibid.api.RankedWork;
import org.ibid.api.export.ListFormat;
import org.ibid.engine.store.Store;
import org.ibid.engine.topic.ModelStore;

/** Writes lists, maps and tables for other tools. */
@SuppressWarnings("unused")
public final class Exports {
    Exports(Store store, ModelStore modelStore) {}

    /** Writes a ranked list in a form that imports again. The caller keeps ownership of {@code out}. */
    @SuppressWarnings("DoNotCallSuggester")
    public void works(List<RankedWork> works, ListFormat format, Writer out) throws IOException {
        throw new UnsupportedOperationException();
    }
}

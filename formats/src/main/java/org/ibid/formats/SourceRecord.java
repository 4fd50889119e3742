package org.ibid.formats;

import java.util.List;

/** One paper, or one draft, as a single source describes it. Several records may describe the same paper. */
public record SourceRecord(Entry entry, String abstractText, List<Entry> references, Body body) {
    public SourceRecord {
        references = List.copyOf(references);
    }
}

package org.ibid.engine.store;

import java.util.List;
import org.ibid.formats.Body;
import org.ibid.formats.Entry;
import org.ibid.formats.SourceRecord;

/** A source record without its abstract and body, which are large and which linking does not read. */
record StoredRecord(
        Entry entry, List<Entry> references, List<Body.Anchor> anchors, int abstractLength, int bodyLength) {
    static StoredRecord of(SourceRecord record) {
        return new StoredRecord(
                record.entry(),
                record.references(),
                record.body().anchors(),
                record.abstractText().length(),
                record.body().text().length());
    }
}

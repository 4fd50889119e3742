package org.ibid.engine.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.store.ByteBuffersDataOutput;
import org.ibid.formats.SourceRecord;

/** Consecutive records of one document, encoded for one row: a row each would make a table of citations slow. */
final class Block {
    /** Part of the format: a text's id is its block's id times this, plus its record's place in the block. */
    static final int CAPACITY = 1024;

    private static final int FULL_BYTES = 1 << 20;

    private final String file;
    private final ByteBuffersDataOutput encoded = new ByteBuffersDataOutput();
    private final List<Text> texts = new ArrayList<>();
    private int size;
    private long textLength;

    /** The abstract and body, in UTF-8, of the record at a place in the block. */
    record Text(int place, byte[] abstractText, byte[] body) {}

    Block(String file) {
        this.file = file;
    }

    /** The name of the document. */
    String file() {
        return file;
    }

    void add(SourceRecord record) {
        StoredRecord stored = StoredRecord.of(record);
        try {
            RecordCodec.write(stored, encoded);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (stored.abstractLength() + stored.bodyLength() > 0) {
            texts.add(new Text(
                    size,
                    record.abstractText().getBytes(UTF_8),
                    record.body().text().getBytes(UTF_8)));
            textLength += stored.abstractLength() + stored.bodyLength();
        }
        size++;
    }

    int size() {
        return size;
    }

    boolean isFull() {
        return size == CAPACITY || encoded.size() + textLength >= FULL_BYTES;
    }

    byte[] bytes() {
        return encoded.toArrayCopy();
    }

    List<Text> texts() {
        return texts;
    }
}

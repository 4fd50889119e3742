package org.ibid.engine.disk;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import java.lang.foreign.MemorySegment;
import java.nio.LongBuffer;
import java.nio.charset.StandardCharsets;
import java.util.AbstractList;
import java.util.RandomAccess;

/** An immutable list whose strings are decoded from a mapped file each time that they are asked for. */
final class MappedStrings extends AbstractList<String> implements RandomAccess {
    private final LongBuffer offsets;
    private final MemorySegment bytes;

    MappedStrings(LongBuffer offsets, MemorySegment bytes) {
        this.offsets = offsets;
        this.bytes = bytes;
    }

    @Override
    public String get(int index) {
        long start = offsets.get(index);
        long length = offsets.get(index + 1) - start;
        return length == 0 ? "" : new String(bytes.asSlice(start, length).toArray(JAVA_BYTE), StandardCharsets.UTF_8);
    }

    @Override
    public int size() {
        return offsets.limit() - 1;
    }
}

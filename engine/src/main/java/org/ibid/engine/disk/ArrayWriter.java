package org.ibid.engine.disk;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import it.unimi.dsi.fastutil.HashCommon;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.zip.CRC32C;
import org.ibid.core.corpus.IntLists;
import org.ibid.engine.disk.ArrayFile.Section;

/** Appends named arrays to a new {@link ArrayFile}, which has a method of the same name to read each. */
public final class ArrayWriter {
    private static final int CHUNK_BYTES = 1 << 16;

    private final OutputStream out;
    private final Map<String, Section> sections = new LinkedHashMap<>();
    private final CRC32C checksum = new CRC32C();
    private final byte[] chunk = new byte[CHUNK_BYTES];
    private long start;
    private long length;

    ArrayWriter(OutputStream out) {
        this.out = out;
    }

    public void bytes(String name, byte[] values) throws IOException {
        append(values, values.length);
        endSection(name);
    }

    public void chars(String name, char... values) throws IOException {
        numbers(name, MemorySegment.ofArray(values), ArrayFile.CHAR, ValueLayout.JAVA_CHAR);
    }

    public void ints(String name, int... values) throws IOException {
        numbers(name, MemorySegment.ofArray(values), ArrayFile.INT, ValueLayout.JAVA_INT);
    }

    public void longs(String name, long... values) throws IOException {
        numbers(name, MemorySegment.ofArray(values), ArrayFile.LONG, ValueLayout.JAVA_LONG);
    }

    public void floats(String name, float... values) throws IOException {
        numbers(name, MemorySegment.ofArray(values), ArrayFile.FLOAT, ValueLayout.JAVA_FLOAT);
    }

    public void doubles(String name, double... values) throws IOException {
        numbers(name, MemorySegment.ofArray(values), ArrayFile.DOUBLE, ValueLayout.JAVA_DOUBLE);
    }

    public void intLists(String name, IntLists lists) throws IOException {
        ints(name + ArrayFile.OFFSETS, lists.offsets());
        ints(name, lists.values());
    }

    public void text(String name, String text) throws IOException {
        append(text);
        endSection(name);
    }

    public void strings(String name, List<String> strings) throws IOException {
        strings(name, strings.size(), strings::get);
    }

    /** Asks for each string once, in order, and keeps none. */
    public void strings(String name, int count, IntFunction<String> strings) throws IOException {
        long[] offsets = new long[count + 1];
        for (int index = 0; index < count; index++) {
            append(strings.apply(index));
            offsets[index + 1] = length;
        }
        endSection(name);
        longs(name + ArrayFile.OFFSETS, offsets);
    }

    /** A short hash of the arrays so far, which tells one content from another and resists no forgery. */
    public String digest() {
        long hash = 0;
        for (Section section : sections.values()) {
            hash = HashCommon.murmurHash3(hash + (section.length() << Integer.SIZE) + section.checksum());
        }
        return HexFormat.of().toHexDigits(hash);
    }

    void finish(String kind, int version) throws IOException {
        var table = new ByteArrayOutputStream();
        var contents = new DataOutputStream(table);
        contents.writeUTF(kind);
        contents.writeInt(version);
        contents.writeInt(sections.size());
        for (var section : sections.entrySet()) {
            contents.writeUTF(section.getKey());
            contents.writeLong(section.getValue().offset());
            contents.writeLong(section.getValue().length());
            contents.writeInt(section.getValue().checksum());
        }
        append(table.toByteArray(), table.size());
        var trailer = new DataOutputStream(out);
        trailer.writeInt(table.size());
        trailer.writeInt((int) checksum.getValue());
        trailer.writeInt(ArrayFile.MAGIC);
    }

    private void numbers(String name, MemorySegment values, ValueLayout stored, ValueLayout inMemory)
            throws IOException {
        for (long at = 0; at < values.byteSize(); at += CHUNK_BYTES) {
            int bytes = (int) Math.min(CHUNK_BYTES, values.byteSize() - at);
            MemorySegment.copy(
                    values,
                    inMemory,
                    at,
                    MemorySegment.ofArray(chunk),
                    stored.withByteAlignment(JAVA_BYTE.byteSize()),
                    0,
                    bytes / stored.byteSize());
            append(chunk, bytes);
        }
        endSection(name);
    }

    private void append(String text) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        append(bytes, bytes.length);
    }

    private void append(byte[] bytes, int count) throws IOException {
        out.write(bytes, 0, count);
        checksum.update(bytes, 0, count);
        length += count;
    }

    private void endSection(String name) throws IOException {
        if (sections.put(name, new Section(start, length, (int) checksum.getValue())) != null) {
            throw new IllegalArgumentException("Two arrays are named " + name);
        }
        int padding = Math.floorMod(-length, Long.BYTES);
        out.write(new byte[padding]);
        start += length + padding;
        length = 0;
        checksum.reset();
    }
}

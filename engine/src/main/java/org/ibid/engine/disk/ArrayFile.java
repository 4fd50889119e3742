package org.ibid.engine.disk;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.CRC32C;
import org.ibid.core.corpus.IntLists;

/**
 * A mapped file of named flat arrays. Opening one reads only its table of contents; an array's checksum is tested when
 * it is first asked for. Any number of threads may read it, also after the file has been replaced.
 *
 * <p>The layout is the arrays, little-endian and each aligned to 8 bytes; the table of contents (kind, version, and
 * each array's name, offset, length and CRC-32C); and the table's length, its CRC-32C and the letters "IBID".
 */
public final class ArrayFile {
    static final int MAGIC = 0x49424944;
    static final ValueLayout.OfChar CHAR = ValueLayout.JAVA_CHAR.withOrder(ByteOrder.LITTLE_ENDIAN);
    static final ValueLayout.OfInt INT = ValueLayout.JAVA_INT.withOrder(ByteOrder.LITTLE_ENDIAN);
    static final ValueLayout.OfLong LONG = ValueLayout.JAVA_LONG.withOrder(ByteOrder.LITTLE_ENDIAN);
    static final ValueLayout.OfFloat FLOAT = ValueLayout.JAVA_FLOAT.withOrder(ByteOrder.LITTLE_ENDIAN);
    static final ValueLayout.OfDouble DOUBLE = ValueLayout.JAVA_DOUBLE.withOrder(ByteOrder.LITTLE_ENDIAN);
    static final String OFFSETS = ".offsets";
    private static final int TRAILER_BYTES = 3 * Integer.BYTES;
    private static final long LARGEST_BUFFER = 1 << 30;

    private final Path file;
    private final MemorySegment mapped;
    private final Map<String, Section> sections = new HashMap<>();
    private final Set<String> verified = ConcurrentHashMap.newKeySet();

    record Section(long offset, long length, int checksum) {}

    /** Puts the arrays of a new file. */
    @FunctionalInterface
    public interface Content {
        void writeTo(ArrayWriter out) throws IOException;
    }

    private ArrayFile(Path file, MemorySegment mapped, String kind, int newestVersion) throws IOException {
        this.file = file;
        this.mapped = mapped;
        var contents = new DataInputStream(new ByteArrayInputStream(tableOfContents()));
        if (!contents.readUTF().equals(kind)) {
            throw new DamagedFileException(file, "it is not a " + kind + " file");
        }
        int version = contents.readInt();
        if (version > newestVersion) {
            throw new NewerFormatException(file, version, newestVersion);
        }
        for (int left = contents.readInt(); left > 0; left--) {
            sections.put(contents.readUTF(), new Section(contents.readLong(), contents.readLong(), contents.readInt()));
        }
    }

    /** Writes a file whole or not at all. The kind, such as "model", keeps one file from passing for another. */
    public static void write(Path file, String kind, int version, Content content) throws IOException {
        AtomicFile.write(file, out -> {
            var writer = new ArrayWriter(out);
            content.writeTo(writer);
            writer.finish(kind, version);
        });
    }

    /**
     * Maps a file.
     *
     * @throws DamagedFileException also from every method that returns an array
     * @throws NewerFormatException if its version is above {@code newestVersion}
     */
    public static ArrayFile open(Path file, String kind, int newestVersion) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            MemorySegment mapped = channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size(), Arena.ofAuto());
            return new ArrayFile(file, mapped, kind, newestVersion);
        }
    }

    public char[] chars(String name) throws DamagedFileException {
        return segment(name).toArray(CHAR);
    }

    public int[] ints(String name) throws DamagedFileException {
        return segment(name).toArray(INT);
    }

    public long[] longs(String name) throws DamagedFileException {
        return segment(name).toArray(LONG);
    }

    public float[] floats(String name) throws DamagedFileException {
        return segment(name).toArray(FLOAT);
    }

    public double[] doubles(String name) throws DamagedFileException {
        return segment(name).toArray(DOUBLE);
    }

    public IntLists intLists(String name) throws DamagedFileException {
        return new IntLists(ints(name + OFFSETS), ints(name));
    }

    public String text(String name) throws DamagedFileException {
        return new String(segment(name).toArray(JAVA_BYTE), StandardCharsets.UTF_8);
    }

    /** Strings that stay in the file until they are asked for. */
    public List<String> strings(String name) throws DamagedFileException {
        return new MappedStrings(buffer(name + OFFSETS).asLongBuffer(), segment(name));
    }

    /** An array of up to 2 GB without a copy, to be read through a view such as {@code asFloatBuffer()}. */
    public ByteBuffer buffer(String name) throws DamagedFileException {
        return segment(name).asByteBuffer().order(ByteOrder.LITTLE_ENDIAN);
    }

    private MemorySegment segment(String name) throws DamagedFileException {
        Section section = sections.get(name);
        if (section == null) {
            throw new DamagedFileException(file, "it has no part '" + name + "'");
        }
        MemorySegment bytes = mapped.asSlice(section.offset(), section.length());
        if (!verified.contains(name) && checksum(bytes) != section.checksum()) {
            throw new DamagedFileException(file, "its part '" + name + "' fails its checksum");
        }
        verified.add(name);
        return bytes;
    }

    private byte[] tableOfContents() throws DamagedFileException {
        long end = mapped.byteSize() - TRAILER_BYTES;
        if (end >= 0) {
            ByteBuffer trailer = mapped.asSlice(end).asByteBuffer();
            int length = trailer.getInt();
            int checksum = trailer.getInt();
            if (trailer.getInt() == MAGIC && length >= 0 && length <= end) {
                MemorySegment table = mapped.asSlice(end - length, length);
                if (checksum(table) == checksum) {
                    return table.toArray(JAVA_BYTE);
                }
            }
        }
        throw new DamagedFileException(file, "its table of contents is missing or altered");
    }

    private static int checksum(MemorySegment bytes) {
        var crc = new CRC32C();
        for (long at = 0; at < bytes.byteSize(); at += LARGEST_BUFFER) {
            crc.update(bytes.asSlice(at, Math.min(LARGEST_BUFFER, bytes.byteSize() - at))
                    .asByteBuffer());
        }
        return (int) crc.getValue();
    }
}

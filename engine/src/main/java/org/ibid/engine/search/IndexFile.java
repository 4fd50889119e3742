package org.ibid.engine.search;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.apache.lucene.store.ByteBuffersDataInput;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.ByteBuffersIndexInput;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FilterDirectory;
import org.apache.lucene.store.IOContext;
import org.apache.lucene.store.IndexInput;
import org.ibid.engine.disk.ArrayFile;
import org.ibid.engine.disk.ArrayWriter;

/**
 * A finished Lucene index packed into one {@link ArrayFile}. It is thereby replaced whole and checksummed like any other
 * cache, and it is unmapped when its last query has ended, so that nobody has to close it.
 */
final class IndexFile extends FilterDirectory {
    private static final String NAMES = "names";

    private final Map<String, ByteBuffer> parts = new TreeMap<>();

    IndexFile(ArrayFile file) throws IOException {
        super(new ByteBuffersDirectory());
        for (String name : file.strings(NAMES)) {
            parts.put(name, file.buffer(name));
        }
    }

    static void pack(Directory index, ArrayWriter out) throws IOException {
        List<String> names = List.of(index.listAll());
        out.strings(NAMES, names);
        for (String name : names) {
            try (IndexInput part = index.openInput(name, IOContext.READONCE)) {
                byte[] bytes = new byte[Math.toIntExact(part.length())];
                part.readBytes(bytes, 0, bytes.length);
                out.bytes(name, bytes);
            }
        }
    }

    @Override
    public String[] listAll() {
        return parts.keySet().toArray(String[]::new);
    }

    @Override
    public long fileLength(String name) {
        return part(name).capacity();
    }

    @Override
    public IndexInput openInput(String name, IOContext context) {
        return new ByteBuffersIndexInput(new ByteBuffersDataInput(List.of(part(name))), name);
    }

    private ByteBuffer part(String name) {
        return Objects.requireNonNull(parts.get(name), name);
    }
}

package org.ibid.formats.input;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.ArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.compressors.xz.XZUtils;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.ibid.formats.Document;
import org.ibid.formats.FormatException;
import org.ibid.formats.Limits;
import org.ibid.formats.Problem;
import org.jspecify.annotations.Nullable;
import org.tukaani.xz.XZInputStream;

/** Opens zip, tar, gzip, xz and bzip2 layers as streams. Nothing is written to disk, so no member can escape. */
public final class Archives {
    private static final String UNREADABLE = "the archive is encrypted, or packed in an unknown way; unpack it first";
    private static final int SIGNATURE_BYTES = 512;
    private static final int BUFFER_BYTES = 1 << 16;
    private static final int HEADER_BYTES = 1 << 20;
    /** Enough for xz -9, and for the default level in an xz that lies inside another. */
    private static final int XZ_MEMORY_KIB = 100 << 10;

    private static final int INNER_XZ_MEMORY_KIB = 10 << 10;

    private final BoundedInputStream packed;
    private final Consumer<Document> documents;
    private final Consumer<Problem> problems;
    private long unpackedBytes;
    private boolean insideXz;
    private long headerEnd = Long.MAX_VALUE;

    private Archives(BoundedInputStream packed, Consumer<Document> documents, Consumer<Problem> problems) {
        this.packed = packed;
        this.documents = documents;
        this.problems = problems;
    }

    /**
     * Passes on each document in a stream, which is the stream itself unless it is packed. A document must be read
     * before the consumer returns, unless it {@linkplain Document#isInMemory() is in memory}. The stream stays open.
     */
    public static void unpack(String name, InputStream in, Consumer<Document> documents, Consumer<Problem> problems) {
        try {
            BoundedInputStream counted =
                    BoundedInputStream.builder().setInputStream(in).get();
            new Archives(counted, documents, problems).open(name);
        } catch (IOException e) {
            problems.accept(Causes.problem(name, e));
        }
    }

    private void open(String name) throws IOException {
        open(name, new Metered(packed), 0);
    }

    private void open(String name, InputStream content, int layers) throws IOException {
        Limits.check(layers, Limits.ARCHIVE_LAYERS, "layers of archives and compression", 0);
        var in = new BufferedInputStream(CloseShieldInputStream.wrap(content));
        in.mark(SIGNATURE_BYTES);
        byte[] signature = in.readNBytes(SIGNATURE_BYTES);
        in.reset();
        if (ZipArchiveInputStream.matches(signature, signature.length)) {
            members(name, new Zip(in), layers);
        } else if (TarArchiveInputStream.matches(signature, signature.length)) {
            members(name, new TarArchiveInputStream(in, "UTF-8"), layers);
        } else if (GzipCompressorInputStream.matches(signature, signature.length)) {
            decompressed(name, new GZIPInputStream(in, BUFFER_BYTES), layers);
        } else if (XZUtils.matches(signature, signature.length)) {
            xz(name, in, layers);
        } else if (BZip2CompressorInputStream.matches(signature, signature.length)) {
            decompressed(name, decode(() -> new BZip2CompressorInputStream(in, true)), layers);
        } else {
            documents.accept(Document.open(name, in));
        }
    }

    private void xz(String name, InputStream in, int layers) throws IOException {
        boolean inner = insideXz;
        insideXz = true;
        try {
            decompressed(name, new XZInputStream(in, inner ? INNER_XZ_MEMORY_KIB : XZ_MEMORY_KIB), layers);
        } finally {
            insideXz = inner;
        }
    }

    private void decompressed(String name, InputStream content, int layers) throws IOException {
        try (content) {
            open(name, new Metered(content), layers + 1);
        }
    }

    private void members(String name, ArchiveInputStream<?> archive, int layers) throws IOException {
        try (archive) {
            for (ArchiveEntry entry = next(archive); entry != null; entry = next(archive)) {
                String member = name + "!" + entry.getName();
                if (entry.getName().equals("[Content_Types].xml")
                        || entry.getName().startsWith("xl/")) {
                    throw new FormatException("an Excel or Word file cannot be read; save the table as CSV");
                }
                if (!archive.canReadEntryData(entry)) {
                    throw new FormatException(UNREADABLE);
                }
                var content = new Metered(archive);
                if (isLink(entry)) {
                    problems.accept(new Problem(member, 0, "a link in an archive is not followed"));
                } else if (!entry.isDirectory() && !isHidden(entry)) {
                    member(member, content, layers + 1);
                }
                // The archive would skip what is left without counting it.
                content.transferTo(OutputStream.nullOutputStream());
            }
        }
    }

    /** A damaged member costs only itself. If the archive around it is to blame, reading on fails as well. */
    private void member(String name, InputStream content, int layers) {
        try {
            open(name, content, layers);
        } catch (IOException e) {
            problems.accept(Causes.problem(name, e));
        }
    }

    /** A tar's reader holds a member's name in memory, however long it is. */
    private @Nullable ArchiveEntry next(ArchiveInputStream<?> archive) throws IOException {
        headerEnd = unpackedBytes + HEADER_BYTES;
        try {
            return decode(archive::getNextEntry);
        } finally {
            headerEnd = Long.MAX_VALUE;
        }
    }

    /** The library's decoders let some damage through as unchecked exceptions. */
    private static <T extends @Nullable Object> T decode(IOSupplier<T> step) throws IOException {
        try {
            return step.get();
        } catch (IllegalArgumentException | ArithmeticException | IndexOutOfBoundsException _) {
            throw new FormatException("the archive is damaged");
        }
    }

    private static boolean isLink(ArchiveEntry entry) {
        return entry instanceof TarArchiveEntry tar && (tar.isSymbolicLink() || tar.isLink());
    }

    private static boolean isHidden(ArchiveEntry entry) {
        return Arrays.stream(entry.getName().split("/")).anyMatch(InputFiles::isHidden);
    }

    /** Refuses the methods that the library claims to read, but has no decoder for. */
    private static final class Zip extends ZipArchiveInputStream {
        Zip(InputStream in) {
            super(in, "UTF-8", true, true);
        }

        @Override
        public boolean canReadEntryData(ArchiveEntry entry) {
            return super.canReadEntryData(entry)
                    && entry instanceof ZipArchiveEntry zip
                    && zip.getMethod() <= ZipMethod.BZIP2.getCode();
        }

        @Override
        protected InputStream createZstdInputStream(InputStream in) throws IOException {
            throw new FormatException(UNREADABLE);
        }
    }

    /** Counts what every layer yields against the bytes read from the outermost one. */
    private final class Metered extends ProxyInputStream {
        Metered(InputStream in) {
            super(in);
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            return decode(() -> super.read(bytes, offset, length));
        }

        @Override
        protected void afterRead(int bytes) throws IOException {
            unpackedBytes += Math.max(bytes, 0);
            if (unpackedBytes > headerEnd) {
                throw new FormatException("the archive is damaged: a member's header is far too long");
            }
            long expansion = (unpackedBytes - Limits.FREE_EXPANSION_BYTES) / Math.max(packed.getCount(), 1);
            Limits.check(expansion, Limits.EXPANSION, "bytes unpacked for each byte of an archive", 0);
        }
    }
}

package org.ibid.engine.store;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.store.DataInput;
import org.apache.lucene.store.DataOutput;
import org.ibid.formats.Body;
import org.ibid.formats.Contributor;
import org.ibid.formats.Entry;
import org.ibid.formats.Identifier;

/**
 * The bytes of a stored record, as of {@link Database#VERSION}. Numbers are variable-length, and strings and lists start
 * with their length. An entry starts with a byte that says which of its fields follow, since most references have few.
 */
final class RecordCodec {
    private static final int LABEL = 1;
    private static final int TITLE = 1 << 1;
    private static final int VENUE = 1 << 2;
    private static final int VOLUME = 1 << 3;
    private static final int PAGE = 1 << 4;
    private static final int RAW = 1 << 5;
    private static final int YEAR = 1 << 6;
    private static final int AUTHORS = 1 << 7;

    private RecordCodec() {}

    private interface Encoder<T> {
        void write(T value, DataOutput out) throws IOException;
    }

    private interface Decoder<T> {
        T read(DataInput in) throws IOException;
    }

    static void write(StoredRecord record, DataOutput out) throws IOException {
        writeEntry(record.entry(), out);
        writeList(record.references(), RecordCodec::writeEntry, out);
        writeList(record.anchors(), RecordCodec::writeAnchor, out);
        out.writeVInt(record.abstractLength());
        out.writeVInt(record.bodyLength());
    }

    static StoredRecord read(DataInput in) throws IOException {
        return new StoredRecord(
                readEntry(in),
                readList(RecordCodec::readEntry, in),
                readList(RecordCodec::readAnchor, in),
                in.readVInt(),
                in.readVInt());
    }

    private static void writeEntry(Entry entry, DataOutput out) throws IOException {
        int fields = (entry.label().isEmpty() ? 0 : LABEL)
                | (entry.title().isEmpty() ? 0 : TITLE)
                | (entry.venue().isEmpty() ? 0 : VENUE)
                | (entry.volume().isEmpty() ? 0 : VOLUME)
                | (entry.page().isEmpty() ? 0 : PAGE)
                | (entry.raw().isEmpty() ? 0 : RAW)
                | (entry.year() == Entry.UNKNOWN_YEAR ? 0 : YEAR)
                | (entry.authors().isEmpty() ? 0 : AUTHORS);
        out.writeByte((byte) fields);
        writeList(entry.identifiers(), RecordCodec::writeIdentifier, out);
        writeUnlessEmpty(entry.label(), out);
        writeUnlessEmpty(entry.title(), out);
        if ((fields & AUTHORS) != 0) {
            writeList(entry.authors(), RecordCodec::writeContributor, out);
        }
        if ((fields & YEAR) != 0) {
            out.writeVInt(entry.year());
        }
        writeUnlessEmpty(entry.venue(), out);
        writeUnlessEmpty(entry.volume(), out);
        writeUnlessEmpty(entry.page(), out);
        writeUnlessEmpty(entry.raw(), out);
    }

    private static Entry readEntry(DataInput in) throws IOException {
        int fields = in.readByte();
        return new Entry(
                readList(RecordCodec::readIdentifier, in),
                readIf(fields & LABEL, in),
                readIf(fields & TITLE, in),
                (fields & AUTHORS) == 0 ? List.of() : readList(RecordCodec::readContributor, in),
                (fields & YEAR) == 0 ? Entry.UNKNOWN_YEAR : in.readVInt(),
                readIf(fields & VENUE, in),
                readIf(fields & VOLUME, in),
                readIf(fields & PAGE, in),
                readIf(fields & RAW, in));
    }

    private static void writeIdentifier(Identifier identifier, DataOutput out) throws IOException {
        out.writeString(identifier.scheme().name());
        out.writeString(identifier.value());
    }

    private static Identifier readIdentifier(DataInput in) throws IOException {
        return new Identifier(Identifier.Scheme.valueOf(in.readString()), in.readString());
    }

    private static void writeContributor(Contributor author, DataOutput out) throws IOException {
        out.writeString(author.family());
        out.writeString(author.given());
        writeList(author.identifiers(), (text, _) -> out.writeString(text), out);
        writeList(author.institutions(), (text, _) -> out.writeString(text), out);
    }

    private static Contributor readContributor(DataInput in) throws IOException {
        return new Contributor(
                in.readString(),
                in.readString(),
                readList(DataInput::readString, in),
                readList(DataInput::readString, in));
    }

    private static void writeAnchor(Body.Anchor anchor, DataOutput out) throws IOException {
        out.writeVInt(anchor.start());
        out.writeVInt(anchor.end());
        out.writeZInt(anchor.reference());
    }

    private static Body.Anchor readAnchor(DataInput in) throws IOException {
        return new Body.Anchor(in.readVInt(), in.readVInt(), in.readZInt());
    }

    private static void writeUnlessEmpty(String text, DataOutput out) throws IOException {
        if (!text.isEmpty()) {
            out.writeString(text);
        }
    }

    private static String readIf(int present, DataInput in) throws IOException {
        return present == 0 ? "" : in.readString();
    }

    private static <T> void writeList(List<T> values, Encoder<T> encoder, DataOutput out) throws IOException {
        out.writeVInt(values.size());
        for (T value : values) {
            encoder.write(value, out);
        }
    }

    private static <T> List<T> readList(Decoder<T> decoder, DataInput in) throws IOException {
        int size = in.readVInt();
        if (size <= 1) {
            return size == 0 ? List.of() : List.of(decoder.read(in));
        }
        List<T> values = new ArrayList<>(size);
        while (values.size() < size) {
            values.add(decoder.read(in));
        }
        return values;
    }
}

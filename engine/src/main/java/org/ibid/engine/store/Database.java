package org.ibid.engine.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.zip.CRC32C;
import org.apache.lucene.store.ByteArrayDataInput;
import org.ibid.api.source.ImportedSource;
import org.ibid.api.source.Notice;
import org.ibid.engine.disk.NewerFormatException;

/** The tables of a workspace, within one transaction. Many threads may add to them at once. */
final class Database implements AutoCloseable {
    static final String FILE_NAME = "ibid.db";
    static final int VERSION = 1;

    /** The letters "IBID". */
    private static final int APPLICATION_ID = 0x49424944;

    private static final String SCHEMA = """
            CREATE TABLE source (
                id INTEGER PRIMARY KEY, name TEXT UNIQUE, digest TEXT, format TEXT, records INTEGER, problems INTEGER,
                corrections TEXT);
            CREATE TABLE notice (
                source INTEGER NOT NULL REFERENCES source ON DELETE CASCADE, file TEXT, line INTEGER, message TEXT);
            CREATE INDEX notice_source ON notice (source);
            CREATE TABLE block (
                id INTEGER PRIMARY KEY, source INTEGER NOT NULL REFERENCES source ON DELETE CASCADE,
                document INTEGER, position INTEGER, file TEXT, checksum INTEGER, records BLOB,
                UNIQUE (source, document, position));
            CREATE TABLE text (
                id INTEGER PRIMARY KEY, block INTEGER NOT NULL REFERENCES block ON DELETE CASCADE,
                abstract_checksum INTEGER, body_checksum INTEGER, abstract BLOB, body BLOB);
            CREATE INDEX text_block ON text (block);
            PRAGMA application_id = %d;
            PRAGMA user_version = %d;""".formatted(APPLICATION_ID, VERSION);

    private final Sqlite sql;
    private boolean blank;

    /** A row of the table of sources. Equal digests mean equal content. */
    record Source(long id, String digest, ImportedSource details) {
        String name() {
            return details.name();
        }

        boolean isSample() {
            return name().equals(ImportedSource.SAMPLE);
        }

        boolean isCorrections() {
            return details.format().equals(ImportedSource.CORRECTIONS);
        }
    }

    private record Checksummed(byte[] bytes, int checksum) {}

    @FunctionalInterface
    interface RecordVisitor {
        /** The file is the source or a member of it. The id leads to the record's abstract and body, if it has either. */
        void visit(String file, StoredRecord record, long textId);
    }

    private Database(Path workspace, boolean writing) {
        Path file = workspace.resolve(FILE_NAME);
        sql = new Sqlite(file);
        try {
            sql.execute("BEGIN");
            checkFormat(file);
            if (writing) {
                beginWriting();
            }
        } catch (RuntimeException e) {
            sql.close();
            throw e;
        }
    }

    /** A view of the last commit, which later commits do not alter. */
    static Database read(Path workspace) {
        return new Database(workspace, false);
    }

    /** Only for the holder of the writer's lock. */
    static Database write(Path workspace) {
        return new Database(workspace, true);
    }

    private void checkFormat(Path file) {
        blank = sql.number("SELECT count(*) FROM sqlite_schema") == 0;
        if (!blank && sql.number("PRAGMA application_id") != APPLICATION_ID) {
            throw sql.damaged();
        }
        int version = (int) sql.number("PRAGMA user_version");
        if (version > VERSION) {
            throw new NewerFormatException(file, version, VERSION);
        }
    }

    private void beginWriting() {
        sql.execute("COMMIT");
        if (blank) {
            sql.execute("PRAGMA page_size = 16384; PRAGMA auto_vacuum = FULL");
        }
        sql.execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; BEGIN IMMEDIATE");
        if (blank) {
            sql.execute(SCHEMA);
            blank = false;
        }
    }

    /** The finished sources, in an order that does not depend on when they were imported. */
    synchronized List<Source> sources() {
        if (blank) {
            return List.of();
        }
        return sql.query(
                "SELECT id, digest, name, format, records, problems FROM source WHERE name NOT NULL ORDER BY digest, name",
                row -> new Source(
                        row.getLong(1),
                        row.getString(2),
                        new ImportedSource(row.getString(3), row.getString(4), row.getLong(5), row.getLong(6))));
    }

    Map<String, Source> sourcesByName() {
        return sources().stream().collect(Collectors.toMap(Source::name, source -> source));
    }

    /** Equal for two databases with the same sources. */
    String state() {
        var sources = new StringBuilder();
        sources()
                .forEach(source -> sources.append(source.digest())
                        .append(source.name())
                        .append('\0')
                        .append(source.details().records())
                        .append('\0'));
        return UUID.nameUUIDFromBytes(sources.toString().getBytes(UTF_8)).toString();
    }

    /** The id of a new source, which stays nameless until it is finished or deleted. */
    synchronized long startSource() {
        return sql.number("INSERT INTO source DEFAULT VALUES RETURNING id");
    }

    /** Names a new source, which replaces any other of that name. */
    synchronized void finish(Source source, List<Notice> problems) {
        ImportedSource details = source.details();
        sql.update("DELETE FROM source WHERE name = ?", details.name());
        sql.update(
                "UPDATE source SET name = ?, digest = ?, format = ?, records = ?, problems = ? WHERE id = ?",
                details.name(),
                source.digest(),
                details.format(),
                details.records(),
                details.problems(),
                source.id());
        for (Notice problem : problems) {
            sql.update(
                    "INSERT INTO notice VALUES (?, ?, ?, ?)",
                    source.id(),
                    problem.file(),
                    problem.line(),
                    problem.message());
        }
    }

    synchronized void delete(long source) {
        sql.update("DELETE FROM source WHERE id = ?", source);
    }

    synchronized List<Notice> problems(Source source) {
        return sql.query(
                "SELECT file, line, message FROM notice WHERE source = ? ORDER BY rowid",
                row -> new Notice(row.getString(1), row.getLong(2), row.getString(3)),
                source.id());
    }

    synchronized void setCorrections(long source, String text) {
        sql.update("UPDATE source SET corrections = ? WHERE id = ?", text, source);
    }

    synchronized String corrections(Source source) {
        return sql.query("SELECT corrections FROM source WHERE id = ?", row -> row.getString(1), source.id())
                .getFirst();
    }

    /** Stores the block at a position of one of a source's documents. */
    synchronized void add(long source, int document, int position, Block block) {
        byte[] records = block.bytes();
        long id = sql.number(
                "INSERT INTO block (source, document, position, file, checksum, records) VALUES (?, ?, ?, ?, ?, ?) RETURNING id",
                source,
                document,
                position,
                block.file(),
                checksum(records),
                records);
        for (Block.Text text : block.texts()) {
            sql.update(
                    "INSERT INTO text VALUES (?, ?, ?, ?, ?, ?)",
                    id * Block.CAPACITY + text.place(),
                    id,
                    checksum(text.abstractText()),
                    checksum(text.body()),
                    text.abstractText(),
                    text.body());
        }
    }

    /** Visits the records of a source in the order in which its file has them. */
    synchronized void forEachRecord(Source source, RecordVisitor visitor) throws IOException {
        record Row(long id, String file) {}
        for (Row block : sql.query(
                "SELECT id, file FROM block WHERE source = ? ORDER BY document, position",
                row -> new Row(row.getLong(1), row.getString(2)),
                source.id())) {
            var in = new ByteArrayDataInput(checked("SELECT records, checksum FROM block WHERE id = ?", block.id()));
            for (int place = 0; !in.eof(); place++) {
                visitor.visit(block.file(), RecordCodec.read(in), block.id() * Block.CAPACITY + place);
            }
        }
    }

    synchronized String abstractText(long textId) {
        return new String(checked("SELECT abstract, abstract_checksum FROM text WHERE id = ?", textId), UTF_8);
    }

    synchronized String body(long textId) {
        return new String(checked("SELECT body, body_checksum FROM text WHERE id = ?", textId), UTF_8);
    }

    /** SQLite notices damage to its structure, but not to the values in it. */
    private byte[] checked(String query, long id) {
        List<Checksummed> rows = sql.query(query, row -> new Checksummed(row.getBytes(1), row.getInt(2)), id);
        if (rows.isEmpty()
                || checksum(rows.getFirst().bytes()) != rows.getFirst().checksum()) {
            throw sql.damaged();
        }
        return rows.getFirst().bytes();
    }

    private static int checksum(byte[] bytes) {
        var crc = new CRC32C();
        crc.update(bytes);
        return (int) crc.getValue();
    }

    synchronized void commit() {
        sql.execute("COMMIT");
    }

    @Override
    public synchronized void close() {
        sql.close();
    }
}

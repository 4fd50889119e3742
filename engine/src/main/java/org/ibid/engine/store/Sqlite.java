package org.ibid.engine.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ibid.api.IbidException;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;

/** One connection to SQLite, for one thread at a time, whose failures are worded for the user. */
final class Sqlite implements AutoCloseable {
    private static final Duration BUSY_TIMEOUT = Duration.ofSeconds(30);
    private static final int PRIMARY_CODE = 0xff;

    private final Path file;
    private final Connection connection;
    private final Map<String, PreparedStatement> statements = new HashMap<>();

    @FunctionalInterface
    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    /** Opens the file, or creates it. */
    Sqlite(Path file) {
        this.file = file;
        var config = new SQLiteConfig();
        config.setBusyTimeout((int) BUSY_TIMEOUT.toMillis());
        config.enforceForeignKeys(true);
        config.setGetGeneratedKeys(false);
        try {
            connection =
                    config.createConnection("jdbc:sqlite:" + file.toUri() + (isFrozen(file) ? "?immutable=1" : ""));
        } catch (SQLException e) {
            throw explain(e);
        }
    }

    /** In a read-only folder SQLite cannot make the files through which it would share the database with a writer. */
    private static boolean isFrozen(Path file) {
        return !Files.isWritable(file.toAbsolutePath().resolveSibling("")) && Files.notExists(Path.of(file + "-wal"));
    }

    /** Runs one or more statements that take no values. */
    void execute(String sql) {
        try (Statement statement = connection.createStatement()) {
            statement.executeUpdate(sql);
        } catch (SQLException e) {
            throw explain(e);
        }
    }

    void update(String sql, Object... values) {
        try {
            prepare(sql, values).executeUpdate();
        } catch (SQLException e) {
            throw explain(e);
        }
    }

    <T> List<T> query(String sql, RowReader<T> reader, Object... values) {
        try (ResultSet rows = prepare(sql, values).executeQuery()) {
            List<T> results = new ArrayList<>();
            while (rows.next()) {
                results.add(reader.read(rows));
            }
            return results;
        } catch (SQLException e) {
            throw explain(e);
        }
    }

    long number(String sql, Object... values) {
        return query(sql, row -> row.getLong(1), values).getFirst();
    }

    private PreparedStatement prepare(String sql, Object... values) throws SQLException {
        PreparedStatement statement = statements.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            statements.put(sql, statement);
        }
        for (int index = 0; index < values.length; index++) {
            statement.setObject(index + 1, values[index]);
        }
        return statement;
    }

    IbidException damaged() {
        return new IbidException(file + " is damaged, or is no workspace of Ibid's. Restore it from a backup, or import"
                + " your files into a new workspace.");
    }

    private IbidException explain(SQLException failure) {
        return switch (SQLiteErrorCode.getErrorCode(failure.getErrorCode() & PRIMARY_CODE)) {
            case SQLITE_CORRUPT, SQLITE_NOTADB -> damaged();
            case SQLITE_FULL -> new IbidException("The disk of " + file + " is full. Nothing was changed.", failure);
            case SQLITE_BUSY -> new IbidException(file + " is locked by another program.", failure);
            default ->
                new IbidException(
                        "Cannot use " + file + ": " + failure.getMessage() + ". Nothing was changed.", failure);
        };
    }

    /** Rolls back what was not committed. */
    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw explain(e);
        }
    }
}

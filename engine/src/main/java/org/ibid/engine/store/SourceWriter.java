package org.ibid.engine.store;

import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.apache.commons.codec.digest.DigestUtils;
import org.ibid.api.source.ImportedSource;
import org.ibid.api.source.Notice;
import org.ibid.engine.store.Database.Source;
import org.ibid.formats.Problem;
import org.ibid.formats.RecordSink;
import org.ibid.formats.SourceRecord;
import org.jspecify.annotations.Nullable;

/** Stores one source, whose documents may be read on many threads at once. */
final class SourceWriter {
    private static final int LISTED_PROBLEMS = 1000;

    private final Database database;
    private final Tally tally;
    private final String name;
    private final long id;
    private final Set<String> formats = new TreeSet<>();
    private final List<Notice> problems = new ArrayList<>();
    private int documents;
    private long records;
    private long problemCount;

    SourceWriter(Database database, Tally tally, String name) {
        this.database = database;
        this.tally = tally;
        this.name = name;
        id = database.startSource();
    }

    /**
     * Stores one document.
     *
     * @param number its place in the source
     * @param reader gives the sink its records, and returns the name of its format if it has one
     */
    void write(int number, String document, Function<RecordSink, Optional<String>> reader) {
        var sink = new DocumentSink(number, document);
        Optional<String> format = reader.apply(sink);
        sink.flush();
        if (sink.count == 0 && !sink.remarked) {
            problem(new Problem(document, 0, "it holds no records"));
        }
        tally.documentGave(sink.count);
        synchronized (this) {
            documents++;
            records += sink.count;
            if (sink.count > 0) {
                format.ifPresent(formats::add);
            }
        }
    }

    /** Stores and finishes a source that is no file, and whose digest is therefore that of its records. */
    void writeAll(Iterable<SourceRecord> all, String format, @Nullable Source earlier) {
        MessageDigest digest = DigestUtils.getSha256Digest();
        write(0, name, sink -> {
            for (SourceRecord record : all) {
                DigestUtils.updateDigest(digest, record.toString());
                sink.record(record);
            }
            return Optional.of(format);
        });
        finish(HexFormat.of().formatHex(digest.digest()), earlier);
    }

    synchronized void problem(Problem problem) {
        if (++problemCount <= LISTED_PROBLEMS) {
            problems.add(Tally.notice(problem));
        }
    }

    /**
     * Puts the source in the place of its earlier version, unless that would only lose records: because it has none now,
     * or because the same content gave fewer, as when a GROBID server is down.
     */
    synchronized void finish(String digest, @Nullable Source earlier) {
        if (documents == 0 && problemCount == 0) {
            tally.unreadable(new Problem(name, 0, "it holds no files"));
        }
        tally.problems(problems, problemCount);
        boolean sameContent = earlier != null && earlier.digest().equals(digest);
        if (records == 0
                || (earlier != null
                        && sameContent
                        && records < earlier.details().records())) {
            database.delete(id);
            if (earlier != null) {
                tally.advice(
                        new Problem(name, 0, "the records of its earlier version are kept; 'ibid remove' drops them"));
            }
            return;
        }
        database.finish(
                new Source(id, digest, new ImportedSource(name, String.join(", ", formats), records, problemCount)),
                problems);
        if (earlier != null && !sameContent) {
            tally.replaced();
        }
    }

    private final class DocumentSink implements RecordSink {
        private final int document;
        private Block block;
        private int position;
        private long count;
        private boolean remarked;

        DocumentSink(int document, String file) {
            block = new Block(file);
            this.document = document;
        }

        @Override
        public void record(SourceRecord record) {
            block.add(record);
            count++;
            if (block.isFull()) {
                flush();
            }
        }

        @Override
        public void problem(Problem problem) {
            remarked = true;
            SourceWriter.this.problem(problem);
        }

        @Override
        public void advice(Problem advice) {
            remarked = true;
            tally.advice(advice);
        }

        void flush() {
            if (block.size() > 0) {
                database.add(id, document, position++, block);
                block = new Block(block.file());
            }
        }
    }
}

package org.ibid.engine.store;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.apache.commons.codec.digest.DigestUtils;
import org.ibid.api.IbidException;
import org.ibid.api.Progress;
import org.ibid.api.source.ImportReport;
import org.ibid.api.source.ImportedSource;
import org.ibid.engine.link.Corrections;
import org.ibid.engine.link.Linkage;
import org.ibid.engine.literature.Literature;
import org.ibid.engine.store.Database.Source;
import org.ibid.formats.Problem;
import org.ibid.formats.SourceRecord;
import org.ibid.formats.Text;
import org.ibid.formats.input.Causes;
import org.ibid.formats.input.Formats;
import org.ibid.formats.input.InputFiles;

/** Changes the records of a store. Each call is one {@link Transaction}, and waits for any other writer. */
public final class Editor {
    private final Store store;
    private final Progress progress;
    private final Transaction transaction;

    public Editor(Store store, Progress progress) {
        this(store, progress, _ -> {});
    }

    /** {@code prepare} makes further caches for each new state, so that the first query is as quick as any other. */
    public Editor(Store store, Progress progress, Consumer<Literature> prepare) {
        transaction = new Transaction(store, progress, prepare);
        this.store = store;
        this.progress = progress;
    }

    /** Imports the files at or under the paths, each as the source that its absolute path names. */
    public ImportReport importFiles(List<Path> paths, Formats formats) {
        var tally = new Tally();
        Map<String, Path> files = new TreeMap<>();
        for (Path path : paths) {
            for (Path file : InputFiles.under(List.of(path), tally::unreadable)) {
                if (!SourceNames.belongsToWorkspace(file, path, store.directory())) {
                    files.put(SourceNames.of(file), file);
                }
            }
        }
        if (!files.isEmpty()) {
            importing(tally, database -> FileImport.run(files, formats, database, tally, progress));
        }
        return tally.report(store.holdings());
    }

    /** Imports temporary files under the names that their owners gave them. No upload replaces another. */
    public ImportReport importUploads(Map<Path, String> uploads, Formats formats) {
        var tally = new Tally();
        importing(tally, database -> {
            Map<String, String> digests = new HashMap<>();
            database.sources().forEach(source -> digests.put(source.name(), source.digest()));
            Map<String, Path> files = new TreeMap<>();
            for (var upload : uploads.entrySet()) {
                files.put(
                        SourceNames.ofUpload(upload.getValue(), InputFiles.fingerprint(upload.getKey()), digests),
                        upload.getKey());
            }
            FileImport.run(files, formats, database, tally, progress);
        });
        return tally.report(store.holdings());
    }

    /** Imports records that come from no file. They replace the source of the same name. */
    public ImportReport importRecords(Map<String, ? extends Iterable<SourceRecord>> sources, String format) {
        var tally = new Tally();
        importing(tally, database -> {
            Map<String, Source> earlier = database.sourcesByName();
            sources.forEach((name, records) ->
                    new SourceWriter(database, tally, name).writeAll(records, format, earlier.get(name)));
        });
        return tally.report(store.holdings());
    }

    /** Imports invented records, which never share a workspace with real ones: the first of those drives them out. */
    public ImportReport importSample(Iterable<SourceRecord> records) {
        var tally = new Tally();
        change(database -> {
            if (database.sources().stream().anyMatch(source -> !source.isSample() && !source.isCorrections())) {
                throw new IbidException(
                        "The sample is fictional, and this workspace holds real papers. Use another workspace.");
            }
            new SourceWriter(database, tally, ImportedSource.SAMPLE).writeAll(records, "generated", null);
        });
        return tally.report(store.holdings());
    }

    /** Removes the sources with these names or paths, or under these folders, and returns them. */
    public List<ImportedSource> remove(List<String> names) {
        requireWorkspace();
        Map<String, ImportedSource> removed = new TreeMap<>();
        change(database -> {
            List<Source> sources = database.sources();
            for (String name : names) {
                for (Source source : SourceNames.find(name, sources)) {
                    database.delete(source.id());
                    removed.put(source.name(), source.details());
                }
            }
        });
        return List.copyOf(removed.values());
    }

    /** Keeps a file of corrections in place of its earlier version, unless one of its lines cannot be applied. */
    public ImportedSource correct(Path file) {
        requireWorkspace();
        String name = SourceNames.of(file);
        String text;
        try {
            text = Text.read(file);
        } catch (IOException e) {
            throw new IbidException(Causes.problem(file.toString(), e).toString(), e);
        }
        var details = new ImportedSource(
                name,
                ImportedSource.CORRECTIONS,
                Corrections.parse(file.toString(), text).size(),
                0);
        Transaction.Change keep = database -> {
            long id = database.startSource();
            database.setCorrections(id, text);
            database.finish(new Source(id, DigestUtils.sha256Hex(text), details), List.of());
        };
        transaction.run(keep, linkage -> refuseIdle(linkage, name));
        return details;
    }

    private static void refuseIdle(Linkage linkage, String name) {
        String idle = linkage.idleCorrections().stream()
                .filter(correction -> correction.source().equals(name))
                .map(Problem::toString)
                .collect(joining("\n"));
        if (!idle.isEmpty()) {
            throw new IbidException(idle + "\nNo correction of this file was applied.");
        }
    }

    private void requireWorkspace() {
        if (!store.exists()) {
            throw store.nothingHere();
        }
    }

    private void importing(Tally tally, Transaction.Change reading) {
        change(database -> {
            reading.apply(database);
            Source sample = database.sourcesByName().get(ImportedSource.SAMPLE);
            if (sample != null && tally.hasRecords()) {
                database.delete(sample.id());
                tally.advice(new Problem(sample.name(), 0, "removed, now that there are real papers"));
            }
        });
    }

    private void change(Transaction.Change change) {
        transaction.run(change, _ -> {});
    }
}
